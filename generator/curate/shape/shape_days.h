#pragma once

#include <vector>

#include "generator/puzzle/puzzle.h"

namespace orime {

/// A puzzle for every day of the Shape calendar, from its first Monday. None has the shape of a shipped
/// level.
std::vector<Puzzle> dealShapeCalendar();

} // namespace orime
