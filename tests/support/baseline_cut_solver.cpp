#include "tests/support/baseline_cut_solver.h"

#include <algorithm>
#include <unordered_set>
#include <vector>

#include "geometry/lattice_outline.h"

namespace orime::test {
namespace {

struct CutLatticeHash {
    std::size_t operator()(const CutLattice& paper) const {
        return LatticeHash()(paper.keep) ^ (LatticeHash()(paper.lose) >> 1U);
    }
};

bool oneCutWins(const CutLattice& paper) {
    return std::ranges::any_of(boardFolds(), [&](Fold cut) {
        return !Lattice::keptBy(cut).overlaps(paper.lose) && Lattice::keptBy(cut).contains(paper.keep);
    });
}

} // namespace

PlainCutResult baselinePar(const CutLattice& paper, int maxFolds, std::chrono::milliseconds budget) {
    const auto deadline = std::chrono::steady_clock::now() + budget;
    if (oneCutWins(paper)) {
        return {0};
    }
    std::unordered_set<CutLattice, CutLatticeHash> seen{paper};
    std::vector<CutLattice> level{paper};
    for (int folds = 1; folds <= maxFolds && !level.empty(); ++folds) {
        std::vector<CutLattice> next;
        for (const CutLattice& before : level) {
            if (std::chrono::steady_clock::now() > deadline) {
                return {std::nullopt, false};
            }
            for (const Fold fold : before.outline().reach().legalFolds()) {
                const CutLattice after = before.folded(fold);
                if (after.keep.overlaps(after.lose) || (folds < maxFolds && !seen.insert(after).second)) {
                    continue;
                }
                if (oneCutWins(after)) {
                    return {folds};
                }
                if (folds < maxFolds) {
                    next.push_back(after);
                }
            }
        }
        level = std::move(next);
    }
    return {};
}

Lattice paintedPattern(Random& random) {
    constexpr int kSide = kSquareSize * kVertexScale;
    for (;;) {
        const bool isSlanted = random.below(3) == 0;
        Lattice pattern = Sheet::square().region();
        for (int strokes = random.between(1, 5); strokes > 0; --strokes) {
            const int x = kVertexScale * random.below(kSquareSize);
            const int y = kVertexScale * random.below(kSquareSize);
            const int a = random.between(1, 3);
            const int b = random.between(1, 3);
            const int right = std::min(kSide, x + kVertexScale * a);
            const int top = std::min(kSide, y + kVertexScale * b);
            pattern = pattern -
                      latticeInside(
                          {isSlanted ? Polygon{{x, y}, {x + a, y + a}, {x + a - b, y + a + b}, {x - b, y + b}}
                                     : Polygon{{x, y}, {right, y}, {right, top}, {x, top}}});
        }
        for (const Direction mirror : {Direction::E, Direction::N}) {
            pattern = random.below(2) == 0 ? pattern & pattern.flipped(mirror) : pattern;
        }
        if (!pattern.isEmpty() && isOnePiece(pattern) && pattern != Sheet::square().region() &&
            !oneCutWins(CutLattice::flat(pattern))) {
            return pattern;
        }
    }
}

} // namespace orime::test
