#include "generator/search/fence.h"

#include <bit>

#include "geometry/lattice_outline.h"

namespace orime {

Fence::Fence(const Lattice& envelope) {
    // Not Lattice::triangles(), whose allocation would cost as much as all the rest.
    std::array<std::uint16_t, kBoardTriangles + 1> around;
    std::size_t count = 0;
    const Lattice outside = surroundingsOf(envelope);
    for (int y = 0; y < kBoardSize; ++y) {
        for (std::uint64_t row = outside.rows()[y]; row != 0; row &= row - 1) {
            around[count++] = static_cast<std::uint16_t>(64 * y + std::countr_zero(row));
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
