#include <set>
#include <string>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "generator/content/fresh_deal.h"
#include "generator/formats/puzzle_file.h"
#include "generator/formats/share_code.h"
#include "generator/modes/registry.h"
#include "generator/modes/shape/shape_goal.h"
#include "generator/puzzle/guide_goal.h"
#include "generator/puzzle/mode_kit.h"
#include "geometry/figure/cover.h"
#include "geometry/notation.h"
#include "tests/generator/proof.h"
#include "tests/support/baseline_solver.h"
#include "tests/support/folds.h"
#include "tests/support/sheets.h"
#include "tests/support/vectors.h"

namespace orime {
namespace {

TEST(OtherSheets, AGoalIsPlayedOnItsOwnSheet) {
    const GoalPtr goal = shapeGoalOf(parseFolds("W10 E0"), Sheet::ribbon());
    EXPECT_EQ(GuideGoal::of(*goal).sheet(), Sheet::ribbon());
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
    for (const Sheet& sheet : kOtherSheets) {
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
    const GoalPtr onRibbon = shapeGoalOf(parseFolds("W8 E0"), Sheet::ribbon());
    const GoalPtr onSquare = shapeGoalOf(parseFolds("S5 N2 N3"));
    EXPECT_EQ(onRibbon->figure(), onSquare->figure());
    EXPECT_NE(onRibbon->likeness(), onSquare->likeness());
}

TEST(OtherSheets, PassTheirVectors) {
    for (const auto& known : test::readVectors("sheets.jsonl")) {
        SCOPED_TRACE(known.dump());
        const Puzzle puzzle = parsePuzzle(nlohmann::json{
            {"mode", "shape"},
            {"sheet", known["sheet"]},
            {"solution", known["target"]}}.dump());
        const SearchResult found = solve({puzzle.goal});
        ASSERT_TRUE(found.proven && found.folds);
        EXPECT_EQ(found.folds->size(), known["par"]);
        EXPECT_EQ(replay(*puzzle.goal, parseFolds(known["folds"].get<std::string>()))->report()["iou"],
                  known["iou"]);
    }
}

TEST(OtherSheets, FilesCodesAndKeysTellEachApart) {
    const Folds folds = parseFolds("W4 S4");
    std::set<std::string> keys;
    for (const Sheet sheet : kSheets) {
        SCOPED_TRACE(sheet.name());
        const Puzzle puzzle{shapeGoalOf(folds, sheet), folds};
        const std::string key = keyOf(*puzzle.goal);
        EXPECT_TRUE(keys.insert(key).second);
        EXPECT_EQ(keyOf(*decodeGoal(puzzle.goal->encode())), key);
        EXPECT_EQ(keyOf(*parseShareCode(shareCodeOf(puzzle)).goal), key);
        EXPECT_EQ(keyOf(*parsePuzzle(toJson(puzzle).dump()).goal), key);
        EXPECT_EQ(keyOf(*openPuzzle(std::string(sheet.name()) + ": W4 S4").goal), key);

        // A program that knows only the square refuses these versions.
        EXPECT_THAT(shareCodeOf(puzzle), testing::StartsWith(sheet.isSquare() ? "ORM1" : "ORM2"));
        EXPECT_EQ(toJson(puzzle)["version"], sheet.isSquare() ? 1 : 2);
        EXPECT_EQ(toJson(Pack{"Two", {openPuzzle("W4"), puzzle}})["version"], sheet.isSquare() ? 1 : 2);
    }
}

TEST(OtherSheets, ANameThatSpeaksOfASheetLeavesAPackAtVersionOne) {
    Puzzle puzzle = openPuzzle("W4");
    puzzle.name = R"("sheet":"frame")";
    EXPECT_EQ(toJson(Pack{"One", {puzzle}})["version"], 1);
}

TEST(OtherSheets, UntidyNamesGiveTheCleanResult) {
    const std::string code = shareCodeOf(openPuzzle("frame: SE-5 SW13"));
    for (const char* typed : {" Frame SE-5 SW13", "FRAME:se-5, sw13"}) {
        EXPECT_EQ(shareCodeOf(openPuzzle(typed)), code) << typed;
    }
    EXPECT_EQ(shareCodeOf(parsePuzzle(R"({"mode": "shape", "Sheet": " FRAME", "solution": "SE-5 SW13"})")),
              code);
    EXPECT_THAT([] { openPuzzle("frame: W6b"); },
                testing::ThrowsMessage<InputError>(testing::HasSubstr("cannot start from")));
}

TEST(SlowOtherSheets, EachIsDealtAtEveryPar) {
    Random random(7);
    for (const Sheet sheet : kOtherSheets) {
        for (int par = kMinDealtPar; par <= kMaxDealtPar; ++par) {
            SCOPED_TRACE(std::string(sheet.name()) + ", par " + std::to_string(par));
            const Puzzle best = deal({.mode = Mode::Shape, .par = par, .sheet = sheet}, random).value();
            const Puzzle fresh =
                dealFresh({Mode::Shape, par, parseDate("2027-01-01"), {best.goal->likeness()}, sheet}, random)
                    .value();
            EXPECT_NE(fresh.goal->likeness(), best.goal->likeness());
            for (const Puzzle& puzzle : {best, fresh}) {
                EXPECT_EQ(sheetOf(*puzzle.goal), sheet);
                EXPECT_EQ(puzzle.par, par);
                EXPECT_TRUE(test::hasItsPar(puzzle));
            }
        }
    }
    EXPECT_THROW(deal({.mode = Mode::Tone, .sheet = Sheet::frame()}, random), InputError);
}

} // namespace
} // namespace orime
