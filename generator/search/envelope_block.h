#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>

#include "geometry/lattice.h"

namespace orime {

/// The triangles of some paper that an envelope is most likely to lack: the two ends of each row.
class Probes {
public:
    using Group = std::array<std::uint16_t, 4>;

    explicit Probes(const Lattice& paper);

    /// The likeliest first.
    std::span<const Group> groups() const { return {groups_.data(), size_}; }

private:
    std::array<Group, kBoardSize / 2> groups_{};
    std::size_t size_ = 0;
};

/// Up to 512 envelopes, turned on their side: for each triangle, a cache line that says which of them have
/// it.
class alignas(64) EnvelopeBlock {
public:
    static constexpr int kWords = 8;
    static constexpr std::size_t kSize = 64 * kWords;

    explicit EnvelopeBlock(std::span<const Lattice> envelopes);

    /// Whatever any of them covers.
    const Lattice& united() const { return united_; }

    /// Calls `visit` with the place of each envelope that has all the probes, in order.
    template <typename Visitor>
    void forEachHolder(const Probes& probes, Visitor visit) const {
        Bits holding;
        holding.fill(~std::uint64_t{0});
        for (const auto& [a, b, c, d] : probes.groups()) {
            std::uint64_t any = 0;
#pragma GCC unroll 4
            for (int word = 0; word < kWords; ++word) {
                holding[word] &=
                    holders_[a][word] & holders_[b][word] & holders_[c][word] & holders_[d][word];
                any |= holding[word];
            }
            if (any == 0) {
                return;
            }
        }
        for (int word = 0; word < kWords; ++word) {
            for (std::uint64_t bits = holding[word]; bits != 0; bits &= bits - 1) {
                visit(64 * word + std::countr_zero(bits));
            }
        }
    }

private:
    using Bits = std::array<std::uint64_t, kWords>;

    std::array<Bits, kBoardTriangles> holders_{};
    Lattice united_;
};

} // namespace orime
