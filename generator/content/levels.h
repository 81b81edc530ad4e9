#pragma once

#include <vector>

#include "generator/formats/puzzle_file.h"

namespace orime {

/// The shipped levels of a mode, a pack to a chapter. Each has its par and a shortest solution.
const std::vector<Pack>& chaptersOf(Mode mode);

} // namespace orime
