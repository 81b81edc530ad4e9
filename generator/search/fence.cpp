#include "generator/search/fence.h"

#include <bit>

namespace orime {

Fence::Fence(const Lattice& envelope) {
    constexpr std::uint64_t kEveryCell = 0x1111111111111111U;
    const Lattice::Rows& rows = envelope.rows();
    std::array<std::uint16_t, kBoardTriangles> around;
    std::size_t count = 0;
    for (int y = 0; y < kBoardSize; ++y) {
        const std::uint64_t below = y > 0 ? rows[y - 1] & (kEveryCell << Lattice::North) : 0;
        const std::uint64_t above = y + 1 < kBoardSize ? rows[y + 1] & (kEveryCell << Lattice::South) : 0;
        const std::uint64_t near = (rows[y] << 1) | (rows[y] >> 1) | (below >> 1) | (above << 1);
        for (std::uint64_t outside = near & ~rows[y]; outside != 0; outside &= outside - 1) {
            around[count++] = static_cast<std::uint16_t>(64 * y + std::countr_zero(outside));
        }
    }
    around[count] = kNoPost;
    // Evenly spaced, and taken in long strides, so that each group differs from those before it.
    constexpr std::size_t kPosts = 32;
    constexpr std::size_t kStride = 13;
    std::size_t stride = 0;
    for (auto& group : groups) {
        for (std::uint16_t& post : group) {
            post = around[stride++ * kStride % kPosts * count / kPosts];
        }
    }
}

} // namespace orime
