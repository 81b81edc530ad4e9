#include "generator/find/coverage.h"

#include <algorithm>
#include <cmath>

namespace orime {
namespace {

/// Adds up what lies to the left of each piece of an edge: for it where the edge rises, and against it where
/// it falls. What is left over is the inside.
class Sweep {
public:
    /// Both are measured from the board's bottom left corner.
    void addEdge(Point from, Point to, int steps) {
        const double sense = from.y < to.y ? 1 : -1;
        const double top = std::min<double>(std::max(from.y, to.y), kBoardSize);
        double low = std::max(std::min(from.y, to.y), 0.0);
        for (int step = static_cast<int>(low * steps) + 1; low < top; ++step) {
            const double high = std::min(top, static_cast<double>(step) / steps);
            const double slope = (to.x - from.x) / (to.y - from.y);
            const int pieces = 1 + static_cast<int>(std::abs(slope) * (high - low) * steps);
            const double height = (high - low) / pieces;
            for (int piece = 0; piece < pieces; ++piece) {
                const double y = low + (piece + 0.5) * height;
                addPiece({from.x + (y - from.y) * slope, y}, sense * height);
            }
            low = high;
        }
    }

    Coverage total() const {
        Coverage shares = partial_;
        for (int row = 0; row < kBoardSize; ++row) {
            std::array<double, kTrianglesInCell> carried{};
            for (int column = kBoardSize - 1; column >= 0; --column) {
                const int cell = kTrianglesInCell * (kBoardSize * row + column);
                for (int side = 0; side < kTrianglesInCell; ++side) {
                    shares[cell + side] += carried[side];
                    carried[side] += whole_[cell + side];
                }
            }
        }
        return shares;
    }

private:
    void addPiece(Point middle, double height) {
        const double x = std::clamp<double>(middle.x, 0, kBoardSize);
        const int column = std::min(static_cast<int>(x), kBoardSize - 1);
        const int row = std::min(static_cast<int>(middle.y), kBoardSize - 1);
        const int cell = kTrianglesInCell * (kBoardSize * row + column);
        // A level line through a cell runs through the west triangle, the south or north one, and the east.
        const double up = middle.y - row;
        const double flank = std::min(up, 1 - up);
        const auto add = [&](Lattice::Side side, double start, double width) {
            partial_[cell + side] += kTrianglesInCell * height * std::clamp(x - column - start, 0.0, width);
            whole_[cell + side] += kTrianglesInCell * height * width;
        };
        add(Lattice::West, 0, flank);
        add(up < 0.5 ? Lattice::South : Lattice::North, flank, 1 - 2 * flank);
        add(Lattice::East, 1 - flank, flank);
    }

    Coverage partial_{}; ///< of the cell that a piece lies in
    Coverage whole_{};   ///< owed to each cell to the left of that one
};

} // namespace

Coverage coverageOf(const Ring& ring, int steps) {
    constexpr Point kCorner{kBoardMin, kBoardMin};
    Sweep sweep;
    for (std::size_t i = 0; i < ring.size(); ++i) {
        sweep.addEdge(ring[i] - kCorner, ring[(i + 1) % ring.size()] - kCorner, steps);
    }
    return sweep.total();
}

} // namespace orime
