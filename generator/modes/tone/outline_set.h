#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "geometry/lattice.h"

namespace orime {

/// Outlines, each once, side by side in the order in which they came.
class OutlineSet {
public:
    /// Its place, which is the last if it is new.
    std::uint32_t add(const Lattice& outline);

    std::span<const Lattice> all() const { return outlines_; }

private:
    static constexpr std::uint32_t kFree = ~std::uint32_t{0};
    static constexpr std::size_t kFirstSlots = 256;

    /// Of an open hash table, which is several times as fast here as the standard library's.
    struct Slot {
        std::uint32_t hash = 0;
        std::uint32_t place = kFree;
    };

    void spread();

    std::vector<Lattice> outlines_;
    std::vector<Slot> slots_ = std::vector<Slot>(kFirstSlots);
};

} // namespace orime
