#pragma once

#include "generator/search.h"
#include "geometry/tone_lattice.h"

namespace orime {

/// The fewest folds that make the paper show the target. The same question always gets the same answer.
SearchResult shortestWay(const ToneLattice& paper, const Picture& target, const SearchLimits& limits);

} // namespace orime
