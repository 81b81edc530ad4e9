#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "generator/search/fence.h"
#include "generator/search/witnesses.h"
#include "geometry/lattice.h"

namespace orime {

/// Up to 512 papers, turned on their side: for each triangle, a cache line that says which of them have it.
/// One AND then asks a question of them all.
class PaperBlock {
public:
    static constexpr std::size_t kSize = 512;

    explicit PaperBlock(std::span<const Lattice* const> papers);

    /// The places of those that have a source of every witness, and no post of the fence.
    std::vector<std::size_t> sift(const Witnesses& witnesses, const Fence& fence) const;

private:
    /// Two words, which the compiler keeps in one register.
    using Pair [[gnu::vector_size(16)]] = std::uint64_t;
    static constexpr std::size_t kPairs = kSize / 128;
    using Line = std::array<Pair, kPairs>;

    alignas(64) std::array<Line, Fence::kNoPost + 1> holders_{};
};

} // namespace orime
