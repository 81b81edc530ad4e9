#pragma once

#include <QDate>
#include <QLocale>

namespace orime {

inline constexpr int kDaysInWeek = 7;

/// The first day of the date's week, by the custom of the player's country.
inline QDate startOfWeek(QDate date) {
    return date.addDays(-((date.dayOfWeek() - QLocale().firstDayOfWeek() + kDaysInWeek) % kDaysInWeek));
}

} // namespace orime
