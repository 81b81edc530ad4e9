#include "generator/search/looks.h"

#include <algorithm>
#include <cstdlib>

#include "generator/search/likeness.h"
#include "geometry/lattice_outline.h"

namespace orime {
namespace {

bool isDiagonalStrip(const Reach& reach) {
    const int rising = reach.towards(Direction::NE) - reach.awayFrom(Direction::NE);
    const int falling = reach.towards(Direction::SE) - reach.awayFrom(Direction::SE);
    return std::max(rising, falling) > 2 * std::min(rising, falling);
}

} // namespace

Looks looksOf(const Lattice& target, const Sheet& sheet) {
    const Silhouette outline = outlineOf(target);
    Looks looks;
    looks.area = target.area();
    looks.onSheet = 100 * (target & (sheet.region() | Sheet::square().region())).area() / looks.area;
    looks.holes = outline.holes();
    looks.isSymmetric = isMirrorSymmetric(outline);
    looks.isStrip = isDiagonalStrip(target.reach());

    int perimeter = 0; // in tenths of a cell, taking 1.4 for the diagonal
    for (const Polygon& ring : outline.rings()) {
        for (std::size_t i = 0; i < ring.size(); ++i) {
            const Vertex from = ring[i];
            const Vertex corner = ring[(i + 1) % ring.size()];
            const Vertex to = ring[(i + 2) % ring.size()];
            const Step in{corner.x - from.x, corner.y - from.y};
            const Step out{to.x - corner.x, to.y - corner.y};
            const bool isNotch = in.x * out.y < in.y * out.x;
            const int halfCells = std::max(std::abs(in.x), std::abs(in.y));
            looks.corners += 1;
            looks.notches += static_cast<int>(isNotch);
            looks.points += static_cast<int>(!isNotch && in.x * out.x + in.y * out.y < 0);
            looks.tinyEdges += static_cast<int>(halfCells == 1);
            looks.shortEdges += static_cast<int>(halfCells == 2);
            perimeter += halfCells * (in.x != 0 && in.y != 0 ? 7 : 5);
        }
    }
    looks.isSliver = 5 * looks.area < perimeter;
    return looks;
}

int appealOf(const Looks& looks) {
    constexpr int kMostCorners = 10;
    constexpr int kMostShortEdges = 2;
    const int outline =
        (looks.notches > 0 ? 20 : 0) + 8 * std::min(looks.notches, 3) + 5 * std::min(looks.points, 3);
    const int clutter = 25 * looks.tinyEdges + 4 * std::max(0, looks.shortEdges - kMostShortEdges) +
                        4 * std::max(0, looks.corners - kMostCorners);
    const int adrift = (100 - looks.onSheet) / 4 + (looks.onSheet < 50 ? 40 : 0);
    return outline + (looks.isSymmetric ? 22 : 0) + std::min(looks.area, kSquareTriangles / 2) / 4 - clutter -
           adrift - (looks.isStrip ? 25 : 0);
}

} // namespace orime
