#pragma once

#include <set>
#include <string>
#include <vector>

#include "generator/formats/puzzle_file.h"

namespace orime {

/// The shipped levels of a mode, a pack to a chapter. Each has its par and a shortest solution.
const std::vector<Pack>& chaptersOf(Mode mode);

/// The likeness() of each of those levels.
std::set<std::string> levelLikenesses(Mode mode);

} // namespace orime
