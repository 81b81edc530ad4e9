#include <utility>

#include <gmock/gmock.h>

#include "generator/content/deal.h"
#include "generator/modes/cut/pattern_measures.h"
#include "generator/puzzle/guide_goal.h"
#include "generator/search/likeness.h"
#include "geometry/lattice_outline.h"
#include "tests/generator/proof.h"
#include "tests/support/baseline_cut_solver.h"

namespace orime {
namespace {

TEST(CutDeals, HaveTheirParByThePlainSearchUpToFiveAndAreMostlySymmetric) {
    Random random(1);
    int symmetric = 0;
    int withHoles = 0;
    for (int count = 0; count < 24; ++count) {
        const int par = 1 + count % kMaxDealtPar;
        const Puzzle puzzle = deal({Mode::Cut, par}, random).value();
        const Lattice& pattern = GuideGoal::of(*puzzle.goal).outline();
        EXPECT_EQ(puzzle.par, par);
        EXPECT_TRUE(test::hasItsPar(puzzle));
        EXPECT_FALSE(test::baselinePar(CutLattice::flat(pattern), std::min(par - 1, 4)).par);
        EXPECT_TRUE(isPlayablePattern(pattern));
        symmetric += isMirrorSymmetric(outlineOf(pattern)) ? 1 : 0;
        withHoles += outlineOf(pattern).holes() > 0 ? 1 : 0;
    }
    EXPECT_GE(symmetric, 22);
    EXPECT_GE(withHoles, 8);
}

TEST(CutDeals, EveryEasyPatternComesBeforeAnyComesBack) {
    DealRequest request{Mode::Cut, 1};
    Random random(2);
    while (request.avoid.insert(deal(request, random).value().goal->likeness()).second) {
    }
    EXPECT_GE(request.avoid.size(), 12U);
    for (int count = 0; count < 20; ++count) {
        EXPECT_TRUE(request.avoid.contains(
            deal({.mode = Mode::Cut, .par = 1, .fresh = true}, random).value().goal->likeness()));
    }
}

TEST(CutPatterns, SliversAndCrumbsAreNotDealt) {
    const auto isPlayable = [](const char* folds, const char* cut) {
        return isPlayablePattern(patternOf(parseFolds(folds), parseFolds(cut).front()));
    };
    EXPECT_TRUE(isPlayable("W4 S4", "SW6"));
    EXPECT_FALSE(isPlayable("W4", "NE1"));   // two crumbs
    EXPECT_FALSE(isPlayable("NW0", "SE-1")); // a thin band
}

TEST(CutPatterns, ALevelMirrorIsStoodUpright) {
    const Lattice cottage = patternOf(parseFolds("W4"), parseFolds("SE-3").front());
    const Lattice onItsSide = cottage.flipped(Direction::NW);
    EXPECT_FALSE(hasUprightMirror(onItsSide));
    EXPECT_EQ(withMirrorUpright(onItsSide), cottage);
    EXPECT_EQ(withMirrorUpright(cottage), cottage);
}

TEST(CutPatterns, AHoleThatTouchesTheEdgeCountsAgainstThem) {
    const auto appealWithHole = [](Polygon hole) {
        return appealOfPattern(Sheet::square().region() - latticeInside({std::move(hole)}));
    };
    EXPECT_LT(appealWithHole({{8, 0}, {12, 4}, {8, 8}, {4, 4}}),
              appealWithHole({{8, 2}, {12, 6}, {8, 10}, {4, 6}}));
}

} // namespace
} // namespace orime
