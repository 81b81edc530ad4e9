#include "generator/search/fence.h"

#include <vector>

#include "geometry/lattice_outline.h"

namespace orime {

Fence::Fence(const Lattice& envelope) {
    const std::vector<int> around = surroundingsOf(envelope).triangles();
    // Evenly spaced, and taken in long strides, so that each group differs from those before it.
    constexpr std::size_t kPosts = 32;
    constexpr std::size_t kStride = 13;
    std::size_t stride = 0;
    for (auto& group : groups) {
        for (std::uint16_t& post : group) {
            post = around.empty() ? kNoPost
                                  : static_cast<std::uint16_t>(
                                        around[stride++ * kStride % kPosts * around.size() / kPosts]);
        }
    }
}

} // namespace orime
