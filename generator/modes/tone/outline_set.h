#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "generator/search/open_table.h"
#include "geometry/lattice.h"

namespace orime {

/// Outlines, each once, side by side in the order in which they came.
class OutlineSet {
public:
    /// Makes room for that many. More may be added.
    explicit OutlineSet(std::size_t expected) : table_(expected) { outlines_.reserve(expected); }

    /// The place of each, which is the last so far if it is new. They come together, so that the memory that
    /// one needs is fetched while the others are hashed.
    std::vector<std::uint32_t> add(std::span<const Lattice> outlines);

    std::span<const Lattice> all() const { return outlines_; }

private:
    std::vector<Lattice> outlines_;
    OpenTable<HashedPlace> table_;
};

} // namespace orime
