#pragma once

#include <cstddef>

#include "generator/puzzle/search_limits.h"
#include "geometry/tone_lattice.h"

namespace orime {

/// The most outlines, and the most ways for paper to lie in them, that a two-tone search holds. With its
/// chains of last folds, that is under 512 MiB.
inline constexpr std::size_t kToneSearchCapacity = 300'000;

/// The fewest folds that make the paper show the target. The same question always gets the same answer.
/// A search that outgrows its capacity is cut short.
SearchResult shortestWay(const ToneLattice& paper, const TonePicture& target, const SearchLimits& limits,
                         std::size_t capacity = kToneSearchCapacity);

} // namespace orime
