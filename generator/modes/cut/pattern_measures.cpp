#include "generator/modes/cut/pattern_measures.h"

#include <algorithm>
#include <cstddef>
#include <span>
#include <vector>

#include "generator/modes/cut/cut_moves.h"
#include "generator/search/likeness.h"
#include "generator/search/looks.h"
#include "geometry/lattice_outline.h"

namespace orime {
namespace {

constexpr int kMostScraps = 8;

/// Corners at which the paper narrows to nothing: two scraps meet, or a hole touches the square's edge.
/// Scissors cannot leave those standing.
int pinchesOf(const Silhouette& outline) {
    const auto isOnEdge = [](Vertex corner) {
        return std::min(corner.x, corner.y) == 0 || std::max(corner.x, corner.y) == 2 * kSquareSize;
    };
    std::vector<Vertex> corners;
    std::ptrdiff_t onEdge = 0;
    for (const Polygon& ring : outline.rings()) {
        const bool isHole = !corners.empty();
        onEdge += isHole ? std::ranges::count_if(ring, isOnEdge) : 0;
        corners.insert(corners.end(), ring.begin(), ring.end());
    }
    std::ranges::sort(corners);
    return static_cast<int>(onEdge + std::ssize(std::ranges::unique(corners)));
}

} // namespace

// The square lies in the middle of the board, so the board's mirrors are its own.
int mirrorsOf(const Lattice& pattern) {
    return static_cast<int>(std::ranges::count_if(std::span(kDirections).first<4>(), [&](Direction across) {
        return pattern.flipped(across) == pattern;
    }));
}

bool hasUprightMirror(const Lattice& pattern) {
    return pattern.flipped(Direction::E) == pattern;
}

Lattice withMirrorUpright(const Lattice& pattern) {
    const Lattice turned = pattern.flipped(Direction::NW);
    return !hasUprightMirror(pattern) && hasUprightMirror(turned) ? turned : pattern;
}

std::string likenessOfPattern(const Lattice& pattern) {
    return likenessOf(outlineOf(pattern));
}

bool isPlayablePattern(const Lattice& pattern) {
    const int area = pattern.area();
    if (4 * area < kSquareTriangles || area > kSquareTriangles - 3 * kTrianglesInCell ||
        !isOnePiece(pattern)) {
        return false;
    }
    const std::vector<Lattice> scraps = piecesOf(CutLattice::flat(pattern).lose);
    return std::ranges::max(scraps, {}, &Lattice::area).area() >= kTrianglesInCell &&
           std::ranges::min(scraps, {}, &Lattice::area).area() >= kTrianglesInCell / 2 &&
           !looksOf(pattern).isSliver;
}

int appealOfPattern(const Lattice& pattern) {
    const Looks looks = looksOf(pattern);
    const Silhouette outline = outlineOf(pattern);
    const std::vector<Lattice> scraps = piecesOf(CutLattice::flat(pattern).lose);
    const int mirrors = mirrorsOf(pattern);
    const bool isOwnHalfTurn = pattern.flipped(Direction::E).flipped(Direction::N) == pattern;
    const int upright = hasUprightMirror(withMirrorUpright(pattern)) ? 14 : 0;
    const int symmetry = (mirrors > 0 ? 24 + 4 * mirrors : 0) + (isOwnHalfTurn ? 8 : 0) + upright;
    const int holes = outline.holes() > 0 ? 10 + std::min(outline.holes(), 4) : 0;
    // A slab with a nick in it is dull, and so is a mere thread.
    const int boldness =
        std::min({kSquareTriangles - looks.area, looks.area - kSquareTriangles / 8, kSquareTriangles / 3}) /
        2;
    const auto crumbs =
        std::ranges::count_if(scraps, [](const Lattice& scrap) { return scrap.area() < kTrianglesInCell; });
    // Without this, most patterns of par 6 are the same trellis.
    const int mesh = std::max(0, static_cast<int>(scraps.size()) - kMostScraps);
    const int clutter = 3 * (static_cast<int>(crumbs) + mesh) + looks.tinyEdges + 8 * pinchesOf(outline);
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

int hiddenFoldsOf(const Lattice& pattern, const Folds& solution) {
    int hidden = 0;
    CutLattice paper = CutLattice::flat(pattern);
    for (const Fold fold : solution) {
        const bool halves = paper.outline().mirrored(fold) == paper.outline();
        paper = paper.folded(fold);
        hidden += halves || paper.cut() ? 0 : 1;
    }
    return hidden;
}

int difficultyOfPattern(const Lattice& pattern, const Folds& shortest) {
    const int par = static_cast<int>(shortest.size());
    const int trap = misleadsGreed(pattern, par) ? 14 : 0;
    return std::clamp(8 * par + 7 * hiddenFoldsOf(pattern, shortest) + trap - 4, 1, 100);
}

} // namespace orime
