#pragma once

#include "generator/puzzle/puzzle.h"
#include "generator/puzzle/random.h"

namespace orime::test {

/// The folds that look like progress: they raise the match, or lower a pattern's lines, or leave a grid that
/// is large enough and has every colour of the target.
Folds plausibleFolds(const Goal& goal, const Position& paper);

/// A next fold as a searching player might make it: right, or plausible, or now and then any at all. Nothing
/// if the paper cannot be folded.
std::optional<Fold> searchingFold(const Puzzle& puzzle, const Folds& made, Random& random);

/// The fewest folds that win after those, up to `maxFolds`, by the plain search of the goal's mode.
std::optional<int> plainFinish(const Goal& goal, const Folds& made, int maxFolds);

} // namespace orime::test
