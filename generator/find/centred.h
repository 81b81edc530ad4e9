#pragma once

#include "geometry/figure/figure.h"
#include "geometry/lattice.h"

namespace orime {

inline constexpr Point kBoardCentre{(kBoardMin + kBoardMax) / 2.0, (kBoardMin + kBoardMax) / 2.0};

/// Paper with its place forgotten: shifted by whole cells, and mirrored, until its centroid lies as near as
/// it can to the board's centre, on the right of it and no higher than to the right. Copies that are turned
/// or shifted come out equal, but for a few whose centroid lies on the edge of that wedge.
struct Centred {
    explicit Centred(const Lattice& paper);

    Lattice region;
    int area = 0; ///< in triangles
    Point offset; ///< of the centroid from the centre: 0 ≤ y ≤ x ≤ 1/2
};

/// The region must not be empty, nor as high or wide as the board.
Point centroidOf(const Lattice& region);

} // namespace orime
