#include "app/ui/progress/week.h"

#include <QLocale>
#include <QScopeGuard>

#include <gtest/gtest.h>

#include "app/player/records/clock.h"
#include "sync/protocol/days.h"

namespace orime {
namespace {

TEST(Week, StartsWithTheServersInEveryCountry) {
    const auto restore = qScopeGuard([before = QLocale()] { QLocale::setDefault(before); });
    for (const char* country : {"en_US", "ja_JP", "de_DE", "ar_EG"}) {
        QLocale::setDefault(QLocale(country));
        for (QDate day(2026, 12, 26); day < QDate(2027, 1, 12); day = day.addDays(1)) {
            EXPECT_EQ(startOfWeek(day), toQDate(protocol::weekOf(toDate(day)))) << country;
        }
    }
}

} // namespace
} // namespace orime
