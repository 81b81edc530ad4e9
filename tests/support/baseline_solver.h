#pragma once

#include <optional>

#include "geometry/lattice.h"

namespace orime::test {

/// The fewest folds, up to `maxFolds`, by plain iterative deepening. It shares nothing with the real solver
/// but the lattice, and is its check and its yardstick.
std::optional<int> baselinePar(const Lattice& paper, const Lattice& target, int maxFolds);

} // namespace orime::test
