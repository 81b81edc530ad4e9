#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>

#include "generator/puzzle/search_limits.h"
#include "geometry/lattice.h"

namespace orime {

/// The most silhouettes, and the most chains of last folds, that a search holds: under 512 MiB in all.
inline constexpr std::size_t kSearchCapacity = 1'200'000;

/// The fewest folds that turn the paper into the target. The same question always gets the same answer.
/// A search that outgrows its capacity is cut short; the default sees every way of up to nine folds.
SearchResult shortestWay(const Lattice& paper, const Lattice& target, const SearchLimits& limits,
                         std::size_t capacity = kSearchCapacity);

struct ShortestWays {
    Folds first;
    std::int64_t count = 0;
};

/// Counts the shortest sequences too, and may stop at `enough` of them. Nothing if there is none within the
/// limits.
std::optional<ShortestWays> shortestWays(const Lattice& paper, const Lattice& target,
                                         const SearchLimits& limits,
                                         std::int64_t enough = std::numeric_limits<std::int64_t>::max());

} // namespace orime
