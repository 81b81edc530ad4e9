#pragma once

#include <optional>

#include "geometry/tone_lattice.h"

namespace orime::test {

/// The fewest folds, up to `maxFolds`: every sequence of creases that makes the outline, on every choice of
/// sides. It shares nothing with the real solver but the lattices, and is its check and its yardstick.
std::optional<int> baselinePar(const ToneLattice& paper, const TonePicture& target, int maxFolds);

} // namespace orime::test
