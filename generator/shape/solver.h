#pragma once

#include "generator/search.h"
#include "geometry/lattice.h"

namespace orime {

/// The fewest folds that turn the paper into the target.
SearchResult shortestWay(const Lattice& paper, const Lattice& target, const SearchLimits& limits);

} // namespace orime
