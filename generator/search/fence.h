#pragma once

#include <array>
#include <cstdint>

#include "geometry/lattice.h"

namespace orime {

/// A quick test that paper stays inside an envelope: triangles from all around it, and just outside. Paper is
/// of one piece, so it can hardly leave the envelope and miss them all.
struct Fence {
    /// The post of an envelope that fills the board. It is the number of no triangle.
    static constexpr std::uint16_t kNoPost = kBoardTriangles;

    explicit Fence(const Lattice& envelope);

    std::array<std::array<std::uint16_t, 4>, 8> groups; ///< of posts, each group from all sides
};

} // namespace orime
