#pragma once

#include <chrono>
#include <optional>

#include "generator/puzzle/random.h"
#include "geometry/cut_lattice.h"

namespace orime::test {

struct PlainCutResult {
    std::optional<int> par;
    bool isComplete = true; ///< it did not run out of time
};

/// The fewest folds, up to `maxFolds`, by a plain breadth-first search over every legal fold. It shares
/// nothing with the real solver but the lattice, and is its check and its yardstick.
PlainCutResult baselinePar(const CutLattice& paper, int maxFolds,
                           std::chrono::milliseconds budget = std::chrono::hours(1));

/// A pattern as a person might paint it: the square less some squares or diamonds, often with a mirror. It is
/// one piece, and may have no way.
Lattice paintedPattern(Random& random);

} // namespace orime::test
