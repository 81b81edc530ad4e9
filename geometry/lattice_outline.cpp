#include "geometry/lattice_outline.h"

#include <algorithm>

namespace orime {
namespace {

/// For each side, the way from its cell's centre to its long edge.
constexpr std::array kOutwards{Direction::W, Direction::S, Direction::N, Direction::E};

/// For each of a triangle's three edges, the triangles that have one of the region's across it.
std::array<Lattice, 3> besideEachEdge(const Lattice& region) {
    using enum Lattice::Side;
    const auto moved = [&region](int y, Lattice::Side from, Lattice::Side to) {
        return y < 0 || y >= kBoardSize ? 0 : ((region.rows()[y] >> from) & kEveryCell) << to;
    };
    Lattice::Rows outer;
    Lattice::Rows second;
    Lattice::Rows third;
    for (int y = 0; y < kBoardSize; ++y) {
        outer[y] = (moved(y, East, West) << kTrianglesInCell) | (moved(y, West, East) >> kTrianglesInCell) |
                   moved(y - 1, North, South) | moved(y + 1, South, North);
        second[y] =
            moved(y, South, West) | moved(y, East, South) | moved(y, West, North) | moved(y, North, East);
        third[y] =
            moved(y, North, West) | moved(y, West, South) | moved(y, East, North) | moved(y, South, East);
    }
    return {Lattice(outer), Lattice(second), Lattice(third)};
}

Lattice pieceAround(int first, const Lattice& region) {
    Lattice piece;
    piece.add(first);
    for (Lattice more = piece; !more.isEmpty(); more = surroundingsOf(piece) & region) {
        piece = piece | more;
    }
    return piece;
}

Vertex cellCentreOf(int triangle) {
    return {kVertexScale * (triangle % 64 / 4 + kBoardMin) + 1,
            kVertexScale * (triangle / 64 + kBoardMin) + 1};
}

/// Whether a ray to the right from the triangle's centroid crosses the edge. In thirds, so all is whole.
bool rayCrosses(int triangle, Vertex from, Vertex to) {
    const Vertex centre = cellCentreOf(triangle);
    const Step outward = stepOf(kOutwards[triangle % 4]);
    const int x = 3 * centre.x + 2 * outward.x;
    const int y = 3 * centre.y + 2 * outward.y;
    const int side = (to.x - from.x) * (y - 3 * from.y) - (to.y - from.y) * (x - 3 * from.x);
    return (3 * from.y > y) != (3 * to.y > y) && (side > 0) == (to.y > from.y);
}

} // namespace

std::array<Vertex, 3> cornersOf(int triangle) {
    const Vertex centre = cellCentreOf(triangle);
    const Step first = stepOf(turned(kOutwards[triangle % 4], -1));
    const Step second = stepOf(turned(kOutwards[triangle % 4], 1));
    return {{{centre.x + first.x, centre.y + first.y}, {centre.x + second.x, centre.y + second.y}, centre}};
}

Lattice surroundingsOf(const Lattice& region) {
    const auto [outer, second, third] = besideEachEdge(region);
    return (outer | second | third) - region;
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
    const std::array<Lattice, 3> beside = besideEachEdge(region);
    for (const int triangle : (region - (beside[0] & beside[1] & beside[2])).triangles()) {
        const std::array<Vertex, 3> corners = cornersOf(triangle);
        for (int i = 0; i < 3; ++i) {
            if (!beside[i].has(triangle)) {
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
    const auto rowAt = [](int y) {
        return std::clamp(y - kVertexScale * kBoardMin, 0, kVertexScale * kBoardSize) / kVertexScale;
    };
    Lattice::Rows rows{};
    for (const Polygon& ring : rings) {
        for (std::size_t i = 0; i < ring.size(); ++i) {
            const Vertex from = ring[i];
            const Vertex to = ring[(i + 1) % ring.size()];
            for (int row = rowAt(std::min(from.y, to.y)); row < rowAt(std::max(from.y, to.y) + 1); ++row) {
                for (int bit = 0; bit < 64; ++bit) {
                    rows[row] ^= static_cast<std::uint64_t>(rayCrosses(64 * row + bit, from, to)) << bit;
                }
            }
        }
    }
    return Lattice(rows);
}

} // namespace orime
