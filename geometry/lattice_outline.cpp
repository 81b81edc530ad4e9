#include "geometry/lattice_outline.h"

namespace orime {
namespace {

/// For each side, the triangles across its three edges, as steps in their numbering.
constexpr std::array<std::array<int, 3>, 4> kNeighbours{{
    {Lattice::East - Lattice::West - 4, Lattice::South - Lattice::West, Lattice::North - Lattice::West},
    {Lattice::North - Lattice::South - 64, Lattice::East - Lattice::South, Lattice::West - Lattice::South},
    {Lattice::South - Lattice::North + 64, Lattice::West - Lattice::North, Lattice::East - Lattice::North},
    {Lattice::West - Lattice::East + 4, Lattice::North - Lattice::East, Lattice::South - Lattice::East},
}};

bool isOnBoardEdge(Vertex from, Vertex to) {
    const auto isLimit = [](int value) {
        return value == kVertexScale * kBoardMin || value == kVertexScale * kBoardMax;
    };
    return (from.x == to.x && isLimit(from.x)) || (from.y == to.y && isLimit(from.y));
}

/// The region's triangle across that edge, if it has one there.
std::optional<int> neighbourIn(const Lattice& region, int triangle, int edge) {
    const std::array<Vertex, 3> corners = cornersOf(triangle);
    const int across = triangle + kNeighbours[triangle % 4][edge];
    const bool isThere = !isOnBoardEdge(corners[edge], corners[(edge + 1) % 3]) && region.has(across);
    return isThere ? std::optional(across) : std::nullopt;
}

Lattice pieceAround(int first, const Lattice& region) {
    Lattice piece;
    piece.add(first);
    for (std::vector<int> open{first}; !open.empty();) {
        const int triangle = open.back();
        open.pop_back();
        for (int edge = 0; edge < 3; ++edge) {
            if (const auto next = neighbourIn(region, triangle, edge); next && !piece.has(*next)) {
                piece.add(*next);
                open.push_back(*next);
            }
        }
    }
    return piece;
}

/// Whether a ray to the right from the triangle's centroid crosses the edge. In thirds, so all is whole.
bool rayCrosses(const std::array<Vertex, 3>& triangle, Vertex from, Vertex to) {
    const int x = triangle[0].x + triangle[1].x + triangle[2].x;
    const int y = triangle[0].y + triangle[1].y + triangle[2].y;
    if ((3 * from.y > y) == (3 * to.y > y)) {
        return false;
    }
    const int side = (to.x - from.x) * (y - 3 * from.y) - (to.y - from.y) * (x - 3 * from.x);
    return (side > 0) == (to.y > from.y);
}

} // namespace

std::array<Vertex, 3> cornersOf(int triangle) {
    constexpr std::array<Direction, 4> outwards{Direction::W, Direction::S, Direction::N, Direction::E};
    const Vertex centre{kVertexScale * (triangle % 64 / 4 + kBoardMin) + 1,
                        kVertexScale * (triangle / 64 + kBoardMin) + 1};
    const Step first = stepOf(turned(outwards[triangle % 4], -1));
    const Step second = stepOf(turned(outwards[triangle % 4], 1));
    return {{{centre.x + first.x, centre.y + first.y}, {centre.x + second.x, centre.y + second.y}, centre}};
}

bool isOnePiece(const Lattice& region) {
    return piecesOf(region).size() == 1;
}

std::vector<Lattice> piecesOf(const Lattice& region) {
    std::vector<Lattice> pieces;
    Lattice seen;
    for (const int triangle : region.triangles()) {
        if (!seen.has(triangle)) {
            pieces.push_back(pieceAround(triangle, region));
            seen = seen | pieces.back();
        }
    }
    return pieces;
}

Silhouette outlineOf(const Lattice& region) {
    std::vector<Edge> boundary;
    for (int triangle = 0; triangle < kBoardTriangles; ++triangle) {
        if (!region.has(triangle)) {
            continue;
        }
        const std::array<Vertex, 3> corners = cornersOf(triangle);
        for (int i = 0; i < 3; ++i) {
            if (!neighbourIn(region, triangle, i)) {
                boundary.push_back({corners[i], corners[(i + 1) % 3]});
            }
        }
    }
    return Silhouette(boundary);
}

std::vector<Silhouette> outlinesOf(const Lattice& region) {
    std::vector<Silhouette> outlines;
    for (const Lattice& piece : piecesOf(region)) {
        outlines.push_back(outlineOf(piece));
    }
    return outlines;
}

std::vector<Polygon> ringsOf(const Lattice& region) {
    std::vector<Polygon> rings;
    for (const Silhouette& outline : outlinesOf(region)) {
        rings.insert(rings.end(), outline.rings().begin(), outline.rings().end());
    }
    return rings;
}

Lattice latticeInside(const std::vector<Polygon>& rings) {
    Lattice region;
    for (int triangle = 0; triangle < kBoardTriangles; ++triangle) {
        const std::array<Vertex, 3> corners = cornersOf(triangle);
        bool isInside = false;
        for (const Polygon& ring : rings) {
            for (std::size_t i = 0; i < ring.size(); ++i) {
                isInside = isInside != rayCrosses(corners, ring[i], ring[(i + 1) % ring.size()]);
            }
        }
        if (isInside) {
            region.add(triangle);
        }
    }
    return region;
}

} // namespace orime
