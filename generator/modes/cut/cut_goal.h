#pragma once

#include "generator/puzzle/puzzle.h"
#include "geometry/lattice.h"

namespace orime {

inline constexpr const char* kCutName = "cut";

/// From the paper to keep. Throws InputError unless that is one piece of the square, and needs a fold.
GoalPtr cutGoalOf(const Lattice& pattern);

/// The pattern that those folds and that cut leave. Its solution ends where the paper is first won. Throws
/// InputError.
Puzzle cutPuzzleOf(const Folds& folds, Fold cut);

/// The folds up to the first win. Throws InputError if one is refused, or none wins.
Folds winningPartOf(const Lattice& pattern, const Folds& folds);

} // namespace orime
