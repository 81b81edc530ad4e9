#pragma once

#include "generator/puzzle/reason.h"

namespace orime {

// What no fold can do to a silhouette, and so rules a finish out with no search.

/// The greater of the region's extents in that direction and across it, in lines of the guide. A fold swaps
/// the two or keeps them, and brings no two places further apart, so this never grows.
int spanOf(const Reach& reach, Direction direction);

/// Why that many folds cannot turn the paper into the target, if its area or its spans tell.
std::optional<Reason> whyOutOfBounds(const Lattice& paper, const Lattice& target, int folds);

} // namespace orime
