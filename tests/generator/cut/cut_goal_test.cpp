#include "generator/modes/cut/cut_goal.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "generator/formats/puzzle_file.h"
#include "generator/formats/share_code.h"
#include "generator/modes/registry.h"
#include "generator/puzzle/mode_kit.h"
#include "geometry/figure/cover.h"
#include "geometry/input_error.h"
#include "geometry/notation.h"
#include "tests/generator/proof.h"
#include "tests/support/folds.h"
#include "tests/support/vectors.h"

namespace orime {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

constexpr const char* kLantern = R"({"version": 1, "mode": "cut", "solution": "W4 S4 NW0 S3", "cut": "SW4"})";

TEST(CutGoal, ReplaysTheVectors) {
    for (const nlohmann::json& known : test::readVectors("cut_replay.jsonl")) {
        SCOPED_TRACE(known.dump());
        const GoalPtr goal =
            parsePuzzle(
                nlohmann::json{{"mode", "cut"}, {"solution", known["solution"]}, {"cut", known["cut"]}}
                    .dump())
                .goal;
        const Folds folds = parseFolds(known["folds"].get<std::string>());
        if (known.contains("refused")) {
            const auto refusal = replay(*goal, {folds.begin(), folds.end() - 1})->refusal(folds.back());
            EXPECT_EQ(codeOf(refusal.value()), known["refused"].get<std::string>());
            continue;
        }
        const nlohmann::json report = replay(*goal, folds)->report();
        for (const char* field : {"area", "keep", "lines", "solved"}) {
            EXPECT_EQ(report[field], known[field]) << field;
        }
    }
}

TEST(CutGoal, ThePlaceOfThePaperDoesNotMatter) {
    const GoalPtr goal = parsePuzzle(R"({"mode": "cut", "solution": "W4", "cut": "E2"})").goal;
    EXPECT_EQ(toString(replay(*goal, parseFolds("W4"))->cut().value()), "E2");
    EXPECT_EQ(toString(replay(*goal, parseFolds("E4"))->cut().value()), "W6");
    EXPECT_TRUE(replay(*goal, parseFolds("E4"))->solved());
}

TEST(CutGoal, AClashComesAfterTheOtherRefusals) {
    const PositionPtr flat = parsePuzzle(kLantern).goal->start();
    EXPECT_EQ(flat->refusal(parseFolds("W8").front()), Refusal::MissesPaper);
    EXPECT_EQ(flat->refusal(parseFolds("W1").front()), Refusal::OffBoard);
    EXPECT_EQ(flat->refusal(parseFolds("W5b").front()), Refusal::Behind);
    EXPECT_EQ(flat->refusal(parseFolds("W5").front()), Refusal::Clash);
}

TEST(CutFiles, AFileAndACodeGiveThePuzzleBack) {
    const Puzzle puzzle = parsePuzzle(kLantern);
    EXPECT_EQ(toJson(puzzle), nlohmann::json::parse(kLantern));
    const std::string code = shareCodeOf(puzzle);
    EXPECT_THAT(code, testing::StartsWith("ORM1-"));
    EXPECT_EQ(toJson(parseShareCode(code)), toJson(puzzle));
    EXPECT_EQ(keyOf(*decodeGoal(puzzle.goal->encode())), keyOf(*puzzle.goal));
    EXPECT_EQ(toJson(parsePuzzle(R"({"Mode": " CUT", "solution": "w4, s4, nw0, s3", "Cut": " sw 4"})")),
              toJson(puzzle));
}

TEST(CutFiles, ATargetIsSolvedFromRingsInAnyOrder) {
    const Puzzle frame = parsePuzzle(
        R"({"mode": "cut", "target": [[[3, 3], [5, 3], [5, 5], [3, 5]], [[1, 1], [1, 7], [7, 7], [7, 1]]]})");
    EXPECT_EQ(frame.solution.value().size(), 3U); // both diagonals, and then between the two edges
    EXPECT_TRUE(replay(*frame.goal, *frame.solution)->solved());
    EXPECT_EQ(keyOf(*parsePuzzle(toJson(frame).dump()).goal), keyOf(*frame.goal));
}

TEST(CutFiles, ASolutionEndsAtItsFirstWin) {
    EXPECT_EQ(parsePuzzle(R"({"mode": "cut", "solution": "W4 S4", "cut": "E2"})").solution, parseFolds("W4"));
}

TEST(CutFiles, EachRefusalNamesItsCause) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {R"("solution": "W4")", "needs a \"solution\" and a \"cut\""},
        {R"("solution": "W4", "cut": 2)", "\"cut\" must be text"},
        {R"("solution": "W4", "cut": "E2 E3")", "expected one line"},
        {R"("solution": "W4", "cut": "E6")", "misses the folded paper"},
        {R"("solution": "W4", "cut": "W2")", "must be one piece"},
        {R"("solution": "W4", "cut": "S2")", "starts solved"},
        {R"("solution": "W4b", "cut": "E2")", "behind"},
        {R"("target": [[[0, 0], [8, 0], [8, 8], [0, 8]]])", "nothing to cut away"},
        {R"("target": [[[-1, 0], [3, 0], [3, 3], [-1, 3]]])", "must lie on the square"},
        {R"("target": [[[1, 1], [7, 1], [1, 7]]])", "no-solution"},
        {R"("target": [[[1, 1], [7, 1], [7, 7], [1, 7]]], "solution": "W4")", "misses its target"},
        {R"("target": [[[1, 1], [7, 1], [7, 7], [1, 7]]], "solution": "W5")", "clash"},
        {R"("solution": "W4", "cut": "E2", "sheet": "frame")", "cannot start from the sheet"},
    };
    for (const auto& [fields, cause] : cases) {
        const std::string file = R"({"mode": "cut", )" + fields + "}";
        EXPECT_THAT([&] { parsePuzzle(file); }, ThrowsMessage<InputError>(HasSubstr(cause))) << fields;
    }
}

TEST(CutGoal, ThePaperBeforeTheLastFoldShowsWhatIsKept) {
    const Puzzle puzzle = parsePuzzle(kLantern);
    const Folds before = parseFolds("W4 S4 NW0");
    const nlohmann::json encoded = kitOf(Mode::Cut).encodeBefore(*puzzle.goal, before);
    EXPECT_TRUE(encoded.contains("before_keep"));
    EXPECT_EQ(cutLatticeOf(kitOf(Mode::Cut).decodeBefore(encoded)),
              cutLatticeOf(replay(*puzzle.goal, before)->figure()));
}

TEST(CutGoal, ARepeatIsTheSamePatternTurned) {
    Puzzle puzzle = parsePuzzle(R"({"mode": "cut", "solution": "NW0 N4", "cut": "NE6", "par": 2})");
    std::set<std::string> keys;
    for (unsigned round = 0; round < 8; ++round) {
        const Puzzle turned = kitOf(Mode::Cut).repeat(puzzle, round);
        EXPECT_TRUE(test::hasItsPar(turned));
        EXPECT_EQ(turned.goal->likeness(), puzzle.goal->likeness());
        keys.insert(keyOf(*turned.goal));
    }
    EXPECT_EQ(keys.size(), 4U); // it has a mirror
}

} // namespace
} // namespace orime
