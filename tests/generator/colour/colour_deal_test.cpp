#include <gtest/gtest.h>

#include "generator/content/deal.h"
#include "generator/modes/colour/colour_goal.h"
#include "generator/modes/colour/colour_measures.h"
#include "geometry/input_error.h"
#include "tests/generator/colour/plain_colour_search.h"

namespace orime {
namespace {

const ColourGoal& goalOf(const Puzzle& puzzle) {
    return dynamic_cast<const ColourGoal&>(*puzzle.goal);
}

/// The mean of a measure over 100 deals of par 4.
double meanOf(int ColourMeasures::* field, bool gentle) {
    Random random(4);
    double sum = 0;
    for (int i = 0; i < 100; ++i) {
        const Puzzle puzzle = deal({Mode::Colour, 4, gentle}, random).value();
        sum += measure(goalOf(puzzle).sheet(), goalOf(puzzle).target()).value().*field;
    }
    return sum / 100;
}

TEST(SlowColourDeal, AThousandPuzzlesReplayToTheirTargetsAtTheirPar) {
    Random random(1);
    for (int i = 0; i < 1000; ++i) {
        const int par = 1 + i % kMaxDealtPar;
        const Puzzle puzzle = deal({Mode::Colour, par, i % 5 == 0}, random).value();
        ASSERT_EQ(puzzle.par, par);
        ASSERT_EQ(std::ssize(*puzzle.solution), par);
        ASSERT_TRUE(replay(*puzzle.goal, *puzzle.solution)->solved());
        // The plain search takes seconds on the largest sheets, so it sees only the first few of those.
        for (int fewer = 0; fewer < par && (par <= 4 || i < 18); ++fewer) {
            ASSERT_FALSE(test::foldsTo(goalOf(puzzle).sheet(), goalOf(puzzle).target(), fewer)) << i;
        }
        ASSERT_EQ(puzzle.goal->start()->shortestFinish({.maxFolds = par - 1}).folds, std::nullopt) << i;
    }
}

TEST(ColourDeal, UnderOneSheetInTwentyIsItsOwnMirrorImage) {
    Random random(2);
    int symmetric = 0;
    for (int i = 0; i < 200; ++i) {
        symmetric +=
            isMirrorSymmetric(goalOf(deal({Mode::Colour, 3 + i % 4}, random).value()).sheet()) ? 1 : 0;
    }
    EXPECT_LT(symmetric, 10);
}

TEST(ColourDeal, PlantsDecoysUnlessAskedToBeGentle) {
    EXPECT_GT(meanOf(&ColourMeasures::lookalikes, false), 3);
    EXPECT_LT(meanOf(&ColourMeasures::lookalikes, true), meanOf(&ColourMeasures::lookalikes, false) / 3);
    EXPECT_GT(meanOf(&ColourMeasures::nearMisses, false), 2);
    EXPECT_LT(meanOf(&ColourMeasures::solutions, false), 1.5);
    EXPECT_GT(meanOf(&ColourMeasures::solutions, true), 2);
}

TEST(ColourDeal, AvoidsWhatItIsToldTo) {
    DealRequest request{Mode::Colour, 1};
    for (int i = 0; i < 50; ++i) {
        Random same(3);
        EXPECT_TRUE(request.avoid.insert(deal(request, same)->goal->likeness()).second);
    }
}

TEST(ColourDeal, ASeedDealsTheSamePuzzleEverywhere) {
    Random random(7);
    const Puzzle puzzle = deal({Mode::Colour, 3}, random).value();
    EXPECT_EQ(goalOf(puzzle).sheet().rows(), (ColourRows{"BDBBBADBD", "CACDCBCAC", "CACDCBCAD"}));
    EXPECT_EQ(goalOf(puzzle).target().rows(), (ColourRows{"BDDB", "CACA"}));
}

TEST(ColourDeal, CanBeStopped) {
    Random random(1);
    std::stop_source source;
    source.request_stop();
    EXPECT_FALSE(deal({Mode::Colour, 6}, random, source.get_token()));
}

TEST(ColourDeal, RefusesAParThatIsNotDealt) {
    Random random(1);
    EXPECT_THROW(deal({Mode::Colour, 0}, random), InputError);
    EXPECT_THROW(deal({Mode::Colour, 7}, random), InputError);
}

} // namespace
} // namespace orime
