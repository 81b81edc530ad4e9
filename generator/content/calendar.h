#pragma once

#include "generator/puzzle/date.h"
#include "generator/puzzle/puzzle.h"

namespace orime {

/// The length of the shipped calendar, after which it repeats.
inline constexpr int kCalendarDays = 208 * 7;

/// That date's puzzle from the shipped calendar, with its par and a shortest solution. No search is needed.
Puzzle dailyPuzzle(Date date, Mode mode);

} // namespace orime
