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
    /// Its place, which is the last if it is new.
    std::uint32_t add(const Lattice& outline);

    std::span<const Lattice> all() const { return outlines_; }

private:
    std::vector<Lattice> outlines_;
    OpenTable<HashedPlace> table_;
};

} // namespace orime
