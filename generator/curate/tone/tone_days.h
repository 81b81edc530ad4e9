#pragma once

#include <vector>

#include "generator/puzzle/puzzle.h"

namespace orime {

/// A puzzle for every day of the Two-tone calendar, from its first Monday. No picture comes twice, and none
/// is that of a shipped level.
std::vector<Puzzle> dealToneCalendar();

} // namespace orime
