#include "geometry/vertex.h"

namespace orime {
namespace {

/// Mirrors in the line step · p = offset.
Vertex mirror(Vertex vertex, Step step, int offset) {
    const int squaredLength = step.x * step.x + step.y * step.y;
    const int steps = 2 / squaredLength * (offset - step.x * vertex.x - step.y * vertex.y);
    return {vertex.x + steps * step.x, vertex.y + steps * step.y};
}

} // namespace

Vertex Placement::toBoard(Vertex onSheet) const {
    return {origin.x + onSheet.x * xAxis.x + onSheet.y * yAxis.x,
            origin.y + onSheet.x * xAxis.y + onSheet.y * yAxis.y};
}

Vertex Placement::toSheet(Vertex onBoard) const {
    const Vertex away{onBoard.x - origin.x, onBoard.y - origin.y};
    return {away.x * xAxis.x + away.y * xAxis.y, away.x * yAxis.x + away.y * yAxis.y};
}

bool Placement::isTurnedOver() const {
    return xAxis.x * yAxis.y < xAxis.y * yAxis.x;
}

Placement Placement::mirrored(Fold fold) const {
    const Step step = stepOf(fold.direction);
    return {mirror(xAxis, step, 0), mirror(yAxis, step, 0),
            mirror(origin, step, kVertexScale * fold.offset())};
}

} // namespace orime
