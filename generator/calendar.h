#pragma once

#include <chrono>
#include <string>
#include <string_view>

#include "generator/puzzle.h"

namespace orime {

/// A day of the calendar, in no time zone.
using Date = std::chrono::sys_days;

/// The length of the shipped calendar, after which it repeats.
inline constexpr int kCalendarDays = 208 * 7;

/// YYYY-MM-DD.
std::string toString(Date date);

/// Throws InputError.
Date parseDate(std::string_view text);

/// That date's puzzle from the shipped calendar, with its par and a shortest solution. No search is needed.
Puzzle dailyPuzzle(Date date, Mode mode);

} // namespace orime
