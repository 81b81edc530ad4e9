#pragma once

#include <vector>

#include "generator/puzzle/puzzle.h"

namespace orime {

/// A puzzle for every day of the Colour calendar, from its first Monday. No two are alike.
std::vector<Puzzle> dealColourCalendar();

} // namespace orime
