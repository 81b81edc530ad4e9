#pragma once

#include <array>
#include <vector>

#include "generator/puzzle/mode.h"
#include "generator/puzzle/puzzle.h"

namespace orime {

/// A puzzle for every day of a mode's calendar, from its first Monday. Mondays are gentle. No target comes
/// twice, and none is that of a shipped level.
std::vector<Puzzle> dealUnrepeatedDays(Mode mode, const std::array<int, 7>& parFromMonday);

} // namespace orime
