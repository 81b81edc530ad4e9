#pragma once

#include <cstddef>

#include "generator/puzzle/search_limits.h"
#include "geometry/cut_lattice.h"

namespace orime {

/// The most papers that a search holds: under 512 MiB in all.
inline constexpr std::size_t kCutSearchCapacity = 1'200'000;

/// The fewest folds after which one cut wins, or a proof that there is no way. The same question always gets
/// the same answer. A search that outgrows its capacity is cut short.
SearchResult shortestWay(const CutLattice& paper, const SearchLimits& limits,
                         std::size_t capacity = kCutSearchCapacity);

} // namespace orime
