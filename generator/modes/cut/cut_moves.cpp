#include "generator/modes/cut/cut_moves.h"

#include <algorithm>
#include <tuple>

namespace orime {
namespace {

/// In the middle of the board, to the nearest cell.
CutLattice centred(const CutLattice& paper) {
    const Reach reach = paper.outline().reach();
    const auto way = [&reach](Direction axis) {
        return (kBoardMin + kBoardMax - reach.towards(axis) - reach.awayFrom(axis)) >> 1;
    };
    const int right = way(Direction::E);
    const int up = way(Direction::N);
    return {paper.keep.shifted(right, up), paper.lose.shifted(right, up)};
}

} // namespace

Folds creasesOf(const Lattice& outline) {
    const Reach reach = outline.reach();
    Folds creases = reach.legalFolds();
    std::erase_if(creases,
                  [&](Fold fold) { return senseOf(fold.direction) < 0 && !reach.refusal(fold.reversed()); });
    return creases;
}

std::vector<CutMove> movesOf(const CutLattice& paper) {
    const Lattice outline = paper.outline();
    const Reach reach = outline.reach();
    const int area = outline.area();
    const Foldable keep(paper.keep);
    std::vector<CutMove> moves;
    for (const Direction direction : {Direction::E, Direction::N, Direction::NE, Direction::NW}) {
        for (int offset = reach.awayFrom(direction) + 1; offset < reach.towards(direction); ++offset) {
            const Fold crease = foldAt(direction, offset);
            if (keep.mirrored(crease).overlaps(paper.lose)) {
                continue;
            }
            const Fold smaller =
                2 * (outline & Lattice::keptBy(crease)).area() > area ? crease : crease.reversed();
            const Fold fold = reach.refusal(smaller) ? smaller.reversed() : smaller;
            moves.push_back({fold, {keep.folded(fold), paper.lose.folded(fold)}});
        }
    }
    return moves;
}

std::vector<CutMove> bestMovesOf(const CutLattice& paper) {
    std::vector<CutMove> best;
    for (const CutMove& move : movesOf(paper)) {
        if (std::ranges::none_of(best,
                                 [&](const CutMove& kept) { return isPartOf(kept.paper, move.paper); })) {
            std::erase_if(best, [&](const CutMove& kept) { return isPartOf(move.paper, kept.paper); });
            best.push_back(move);
        }
    }
    return best;
}

bool mixesSlopes(const Folds& edges) {
    return std::ranges::any_of(
        edges, [&](Fold edge) { return isDiagonal(edge.direction) != isDiagonal(edges.front().direction); });
}

CutLattice plainFormOf(const CutLattice& paper) {
    constexpr int kImages = 8;
    CutLattice image = centred(paper);
    CutLattice least = image;
    // Two mirrors at 45 degrees, taken in turn, give all the images. The diagonal one keeps it centred.
    for (int i = 1; i < kImages; ++i) {
        const Direction across = i % 2 == 0 ? Direction::E : Direction::NW;
        image = {image.keep.flipped(across), image.lose.flipped(across)};
        if (across == Direction::E) {
            image = centred(image);
        }
        if (std::tie(image.keep.rows(), image.lose.rows()) < std::tie(least.keep.rows(), least.lose.rows())) {
            least = image;
        }
    }
    return least;
}

} // namespace orime
