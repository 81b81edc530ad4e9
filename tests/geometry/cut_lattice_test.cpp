#include "geometry/cut_lattice.h"

#include <gmock/gmock.h>

#include "geometry/figure/cover.h"
#include "geometry/figure/flap.h"
#include "geometry/input_error.h"
#include "geometry/lattice_outline.h"
#include "geometry/notation.h"
#include "geometry/paper.h"
#include "tests/support/folds.h"

namespace orime {
namespace {

Fold lineNamed(const char* text) {
    return parseFolds(text).front();
}

Lattice regionOfLayers(const Paper& paper) {
    return regionUnder(figureOf(paper));
}

TEST(CutLattice, ACornerCutOffAQuarterOpensAsADiamondHole) {
    EXPECT_EQ(CutLattice::flat(patternOf(parseFolds("W4 S4"), lineNamed("SW6"))).lose,
              latticeInside({{{8, 4}, {12, 8}, {8, 12}, {4, 8}}}));
}

TEST(CutLattice, ACutMustCrossThePaperButItsFlapNeedNotFitTheBoard) {
    EXPECT_THROW(patternOf(parseFolds("W4"), lineNamed("W4")), InputError);
    ASSERT_EQ(Sheet::square().folded(parseFolds("E6")).reach().refusal(lineNamed("E11")), Refusal::OffBoard);
    EXPECT_EQ(patternOf(parseFolds("E6"), lineNamed("E11")).area(), kSquareTriangles / 8);
}

TEST(CutLattice, ALineCountsOnceThoughTheKindsChangeSidesAlongIt) {
    const CutLattice chequer = CutLattice::flat(
        latticeInside({{{0, 0}, {8, 0}, {8, 8}, {0, 8}}, {{8, 8}, {16, 8}, {16, 16}, {8, 16}}}));
    EXPECT_EQ(chequer.lines(), 2);
    EXPECT_EQ(chequer.edges().size(), 4U);
}

TEST(CutLattice, OneLineIsNoWinIfItAlsoCrossesPaperToKeep) {
    const Lattice arms = latticeInside({{{0, 0}, {6, 0}, {6, 6}, {4, 6}, {4, 2}, {2, 2}, {2, 6}, {0, 6}}});
    const Lattice tip = latticeInside({{{0, 4}, {2, 4}, {2, 6}, {0, 6}}});
    const CutLattice paper{arms - tip, tip};
    EXPECT_EQ(paper.lines(), 1);
    EXPECT_FALSE(paper.cut());
}

TEST(CutLattice, ThePatternRidesOnTheFlap) {
    const CutLattice flat = CutLattice::flat(patternOf(parseFolds("W4"), lineNamed("NE2")));
    const Flap flap(withScrap(figureOf(Paper(Sheet::square())), flat.lose), lineNamed("W6"));
    EXPECT_EQ(flap.lying.scrap, latticeInside({{{12, 0}, {16, 0}, {16, 4}}}));
    EXPECT_EQ(flap.landed.scrap, latticeInside({{{8, 0}, {12, 0}, {8, 4}}}));
    EXPECT_EQ(flap.landed.patches.front().ink, Ink::Front);
}

// CGAL cuts and opens the layers, and then folds the two kinds of paper by themselves, clash or none.
TEST(SlowCutLattice, AgreesWithTheExactPaperOnTenThousandSequences) {
    Random random(28);
    int clashes = 0;
    for (int sequences = 0; sequences < 10'000;) {
        const Folds solution = test::randomFolds(random, random.between(1, 5));
        const Folds cuts = Sheet::square().folded(solution).reach().legalFolds();
        if (cuts.empty()) {
            continue;
        }
        ++sequences;
        const Fold cut = random.pick(cuts);
        SCOPED_TRACE(toString(solution) + ", cut " + toString(cut));
        const Paper folded(Sheet::square(), solution);
        Paper kept = folded.cutAndOpened(cut);
        Paper lost = folded.cutAndOpened(cut.reversed());
        const Lattice pattern = patternOf(solution, cut);
        CutLattice paper = CutLattice::flat(pattern);
        if (isOnePiece(pattern)) {
            ASSERT_EQ(kept.silhouette(), outlineOf(pattern));
        }
        const Folds played = sequences % 2 == 0 ? solution : test::randomFolds(random, 3);
        for (const Fold fold : played) {
            ASSERT_EQ(paper, (CutLattice{regionOfLayers(kept), regionOfLayers(lost)}));
            kept = kept.folded(fold);
            lost = lost.folded(fold);
            const Lattice clash = regionOfLayers(kept) & regionOfLayers(lost);
            ASSERT_EQ(paper.clashOf(fold), clash);
            ASSERT_EQ(paper.refusal(fold) == Refusal::Clash, !clash.isEmpty());
            if (!clash.isEmpty()) {
                ++clashes;
                break;
            }
            paper = paper.folded(fold);
        }
        if (played == solution) {
            ASSERT_EQ(paper.cut(), cut);
        }
    }
    EXPECT_GT(clashes, 2000);
}

} // namespace
} // namespace orime
