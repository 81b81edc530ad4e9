#pragma once

#include <compare>
#include <vector>

#include "geometry/fold.h"

namespace orime {

/// Guide lines cross only at whole and half eighths.
inline constexpr int kVertexScale = 2;

/// A crossing of guide lines, exactly, in sixteenths of the square.
struct Vertex {
    int x = 0;
    int y = 0;

    auto operator<=>(const Vertex&) const = default;
};

constexpr bool liesOnCrease(Vertex vertex, Fold fold) {
    const Step step = stepOf(fold.direction);
    return step.x * vertex.x + step.y * vertex.y == kVertexScale * fold.offset();
}

/// A simple polygon's corners, in order.
using Polygon = std::vector<Vertex>;

/// Where a piece of the flat sheet lies after folds: a turn or mirror, then a shift.
struct Placement {
    Vertex xAxis{1, 0};
    Vertex yAxis{0, 1};
    Vertex origin;

    Vertex toBoard(Vertex onSheet) const;
    Vertex toSheet(Vertex onBoard) const;
    bool isTurnedOver() const;

    /// The placement after this piece is carried over the fold's crease.
    Placement mirrored(Fold fold) const;

    auto operator<=>(const Placement&) const = default;
};

} // namespace orime
