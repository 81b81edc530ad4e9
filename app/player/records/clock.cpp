#include "app/player/records/clock.h"

namespace orime {
namespace {

constexpr qint64 kJulianDayOfEpoch = 2'440'588;

} // namespace

Date toDate(QDate date) {
    return Date(std::chrono::days(date.toJulianDay() - kJulianDayOfEpoch));
}

QDate toQDate(Date date) {
    return QDate::fromJulianDay(date.time_since_epoch().count() + kJulianDayOfEpoch);
}

} // namespace orime
