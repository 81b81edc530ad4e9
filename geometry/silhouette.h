#pragma once

#include <vector>

#include "geometry/fraction.h"
#include "geometry/vertex.h"

namespace orime {

/// A piece of a region's boundary, with the region on its left.
struct Edge {
    Vertex from;
    Vertex to;
};

/// The region that paper covers. Equal regions have equal rings, whichever folds made them.
class Silhouette {
public:
    /// From the whole boundary in any order. Where it touches itself, edges must end at that point.
    explicit Silhouette(const std::vector<Edge>& boundary);

    /// The outline, anticlockwise, then the holes, clockwise. Each is simple, has true corners only, and
    /// starts at its least vertex.
    const std::vector<Polygon>& rings() const { return rings_; }

    /// Holes that touch the outline at a point count too.
    int holes() const;

    bool operator==(const Silhouette&) const = default;

private:
    std::vector<Polygon> rings_;
};

} // namespace orime
