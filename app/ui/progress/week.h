#pragma once

#include <QDate>

namespace orime {

inline constexpr int kDaysInWeek = 7;

/// The Monday of the date's week. It is so in every country, since the server's weeks start on it.
inline QDate startOfWeek(QDate date) {
    return date.addDays(Qt::Monday - date.dayOfWeek());
}

} // namespace orime
