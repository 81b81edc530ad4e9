#pragma once

#include <vector>

#include "generator/puzzle/puzzle.h"

namespace orime {

/// The capitals from A to Z, model-drawn, each with its par proven.
std::vector<Puzzle> letterPuzzles();

} // namespace orime
