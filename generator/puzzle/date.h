#pragma once

#include <chrono>
#include <string>
#include <string_view>

namespace orime {

/// A day of the calendar, in no time zone.
using Date = std::chrono::sys_days;

/// YYYY-MM-DD.
std::string toString(Date date);

/// Throws InputError.
Date parseDate(std::string_view text);

} // namespace orime
