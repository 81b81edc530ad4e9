#include <stdexcept>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "generator/formats/puzzle_file.h"
#include "generator/formats/share_code.h"
#include "generator/modes/registry.h"
#include "generator/modes/shape/shape_goal.h"
#include "generator/puzzle/guide_goal.h"
#include "generator/puzzle/mode_kit.h"
#include "geometry/figure/cover.h"
#include "geometry/notation.h"
#include "tests/support/baseline_solver.h"
#include "tests/support/folds.h"
#include "tests/support/sheets.h"

namespace orime {
namespace {

TEST(OtherSheets, AGoalIsPlayedOnItsOwnSheet) {
    const GoalPtr goal = shapeGoalOf(parseFolds("W10 E0"), test::ribbon());
    EXPECT_EQ(GuideGoal::of(*goal).sheet(), test::ribbon());
    EXPECT_EQ(goal->start()->figure().bounds(), (Box{{-4, 3}, {12, 5}}));
    EXPECT_EQ(goal->figure().bounds(), (Box{{0, 3}, {10, 5}}));
    EXPECT_EQ(goal->start()->progress().percent, 62);
    EXPECT_EQ(goal->start()->report()["area"], "1/2");
    EXPECT_EQ(goal->start()->refusal(parseFolds("S6").front()), Refusal::MissesPaper);
    EXPECT_TRUE(replay(*goal, parseFolds("E0 W10"))->solved());

    const ModeKit& kit = kitOf(goal->mode());
    EXPECT_EQ(kit.decodeBefore(kit.encodeBefore(*goal, parseFolds("W10"))).bounds(), (Box{{-4, 3}, {10, 5}}));
}

TEST(OtherSheets, TheSolverFindsThePlainSearchsParOnEach) {
    Random random(25);
    for (const Sheet& sheet : test::otherSheets()) {
        for (int i = 0; i < 24; ++i) {
            const Folds folds = test::randomFolds(random, 1 + i % 4, sheet);
            SCOPED_TRACE(toString(folds));
            const GoalPtr goal = shapeGoalOf(folds, sheet);
            const SearchResult found = solve({goal});
            ASSERT_TRUE(found.proven && found.folds);
            EXPECT_EQ(std::ssize(*found.folds), test::baselinePar(sheet.region(), sheet.folded(folds), 4));
            const PositionPtr won = replay(*goal, *found.folds);
            EXPECT_TRUE(won->solved());
            EXPECT_EQ(regionUnder(won->figure()), sheet.folded(folds));
            EXPECT_THAT(goal->difficulty(*found.folds, {}), testing::AllOf(testing::Ge(1), testing::Le(100)));
        }
    }
}

TEST(OtherSheets, TheSameTargetOnAnotherSheetIsAnotherPuzzle) {
    const GoalPtr onRibbon = shapeGoalOf(parseFolds("W8 E0"), test::ribbon());
    const GoalPtr onSquare = shapeGoalOf(parseFolds("S5 N2 N3"));
    EXPECT_EQ(onRibbon->figure(), onSquare->figure());
    EXPECT_NE(onRibbon->likeness(), onSquare->likeness());
}

TEST(OtherSheets, NoneIsWrittenDownAsIfItWereTheSquare) {
    const Folds folds = parseFolds("W4");
    const Puzzle puzzle{shapeGoalOf(folds, test::frame()), folds};
    EXPECT_THROW(keyOf(*puzzle.goal), std::logic_error);
    EXPECT_THROW(toJson(puzzle), std::logic_error);
    EXPECT_THROW(shareCodeOf(puzzle), std::logic_error);
}

} // namespace
} // namespace orime
