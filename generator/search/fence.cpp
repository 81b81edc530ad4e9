#include "generator/search/fence.h"

#include "geometry/bits.h"
#include "geometry/lattice_outline.h"

namespace orime {

Fence::Fence(const Lattice& envelope) {
    // Not Lattice::triangles(), whose allocation would cost as much as all the rest.
    std::array<std::uint16_t, kBoardTriangles + 1> around;
    std::size_t count = 0;
    forEachBit(surroundingsOf(envelope).rows(),
               [&](int triangle) { around[count++] = static_cast<std::uint16_t>(triangle); });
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
