#include "generator/modes/cut/pattern_measures.h"

#include <algorithm>
#include <vector>

#include "generator/modes/cut/cut_moves.h"
#include "generator/search/likeness.h"
#include "generator/search/looks.h"
#include "geometry/lattice_outline.h"

namespace orime {
namespace {

constexpr int kCellTriangles = 4;

/// The square lies in the middle of the board, so the board's mirrors are its own.
int mirrorsOf(const Lattice& pattern) {
    return static_cast<int>(std::ranges::count_if(std::span(kDirections).first<4>(), [&](Direction across) {
        return pattern.flipped(across) == pattern;
    }));
}

/// Corners at which the pattern touches itself. Scissors cannot leave those standing.
int pinchesOf(const Silhouette& outline) {
    std::vector<Vertex> corners;
    for (const Polygon& ring : outline.rings()) {
        corners.insert(corners.end(), ring.begin(), ring.end());
    }
    std::ranges::sort(corners);
    return static_cast<int>(std::ranges::unique(corners).size());
}

} // namespace

std::string likenessOfPattern(const Lattice& pattern) {
    return likenessOf(outlineOf(pattern));
}

bool isPlayablePattern(const Lattice& pattern) {
    const int area = pattern.area();
    if (4 * area < kSquareTriangles || area > kSquareTriangles - 3 * kCellTriangles || !isOnePiece(pattern)) {
        return false;
    }
    const std::vector<Lattice> scraps = piecesOf(CutLattice::flat(pattern).lose);
    return std::ranges::max(scraps, {}, &Lattice::area).area() >= kCellTriangles &&
           std::ranges::min(scraps, {}, &Lattice::area).area() >= kCellTriangles / 2 &&
           !looksOf(pattern).isSliver;
}

int appealOfPattern(const Lattice& pattern) {
    const Looks looks = looksOf(pattern);
    const Silhouette outline = outlineOf(pattern);
    const std::vector<Lattice> scraps = piecesOf(CutLattice::flat(pattern).lose);
    const int mirrors = mirrorsOf(pattern);
    const bool isOwnHalfTurn = pattern.flipped(Direction::E).flipped(Direction::N) == pattern;
    const int symmetry = (mirrors > 0 ? 24 + 6 * mirrors : 0) + (isOwnHalfTurn ? 12 : 0);
    const int holes = outline.holes() > 0 ? 12 + 2 * std::min(outline.holes(), 4) : 0;
    const int boldness = std::min(kSquareTriangles - looks.area, kSquareTriangles / 3) / 3;
    const auto crumbs =
        std::ranges::count_if(scraps, [](const Lattice& scrap) { return scrap.area() < kCellTriangles; });
    const int clutter = 3 * static_cast<int>(crumbs) + looks.tinyEdges + 4 * pinchesOf(outline);
    return symmetry + holes + boldness + 2 * std::min(looks.notches, 6) - clutter - (looks.isStrip ? 15 : 0);
}

bool misleadsGreed(const Lattice& pattern, int par) {
    CutLattice paper = CutLattice::flat(pattern);
    for (int folds = 0; folds < par && !paper.cut(); ++folds) {
        const std::vector<CutMove> moves = movesOf(paper);
        if (moves.empty()) {
            break;
        }
        paper = std::ranges::min(moves, {}, [](const CutMove& move) {
                    return move.paper.outline().area();
                }).paper;
    }
    return !paper.cut();
}

int difficultyOfPattern(const Lattice& pattern, const Folds& shortest) {
    // A fold along a mirror of the whole paper is plain to see, and so is the last.
    int hidden = 0;
    CutLattice paper = CutLattice::flat(pattern);
    for (const Fold fold : shortest) {
        const bool halves = paper.outline().mirrored(fold) == paper.outline();
        paper = paper.folded(fold);
        hidden += halves || paper.cut() ? 0 : 1;
    }
    const int par = static_cast<int>(shortest.size());
    return std::clamp(8 * par + 7 * hidden + (misleadsGreed(pattern, par) ? 14 : 0) - 4, 1, 100);
}

} // namespace orime
