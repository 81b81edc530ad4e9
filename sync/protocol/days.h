#pragma once

#include <chrono>

#include "generator/content/calendar.h"
#include "sync/protocol/constants.h"

// A server's days, which are UTC's.
namespace orime::protocol {

using Time = std::chrono::system_clock::time_point;

constexpr Date utcDate(Time time) {
    return std::chrono::floor<std::chrono::days>(time);
}

/// The latest date that has begun somewhere: the clocks furthest ahead are at UTC+14.
constexpr Date newestDate(Time time) {
    return utcDate(time + std::chrono::hours(14));
}

/// The earliest date for which a log is still taken.
constexpr Date oldestDate(Time time) {
    return utcDate(time) - kMaxLogAge;
}

/// Whether that date has ended everywhere: the clocks furthest behind are at UTC−12.
constexpr bool hasEnded(Date date, Time time) {
    return utcDate(time - std::chrono::hours(12)) > date;
}

/// An ISO week is named by its Monday.
constexpr Date weekOf(Date date) {
    return date - (std::chrono::weekday(date) - std::chrono::Monday);
}

} // namespace orime::protocol
