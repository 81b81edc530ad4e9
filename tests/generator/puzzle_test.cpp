#include "generator/puzzle/puzzle.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "generator/formats/puzzle_file.h"
#include "generator/modes/registry.h"
#include "geometry/input_error.h"
#include "geometry/notation.h"
#include "tests/support/folds.h"

namespace orime {
namespace {

const std::string kKeyedStrip = R"({"mode": "colour", "sheet": ["ABCDE"], "target": ["AED"]})";

// Saved results hang on these. Each is the start of what sha256sum gives for the goal's compact JSON.
TEST(Puzzle, KeysNeverChange) {
    EXPECT_EQ(keyOf(*parsePuzzle(kKeyedStrip).goal), "ff505c93950174372125e6d4c262824d");
    EXPECT_EQ(keyOf(*openPuzzle("W4").goal), "eeddc7a97d9ea23e501e846b149870cb");
}

TEST(Puzzle, TheKeyIsOfTheTargetInPlaceAndNotOfTheWayThere) {
    EXPECT_EQ(keyOf(*openPuzzle("W6 W4").goal), keyOf(*openPuzzle("W4").goal));
    EXPECT_NE(keyOf(*openPuzzle("E4").goal), keyOf(*openPuzzle("W4").goal));
}

TEST(Puzzle, AGoalSurvivesEncoding) {
    for (const Puzzle& puzzle : {parsePuzzle(kKeyedStrip), openPuzzle("SW12 SE-4")}) {
        EXPECT_TRUE(replay(*decodeGoal(puzzle.goal->encode()), *puzzle.solution)->solved());
    }
    for (const char* wrong : {"[]", "{}", R"({"mode": 1})", R"({"mode": "colour", "sheet": [1]})"}) {
        EXPECT_THROW(decodeGoal(nlohmann::json::parse(wrong)), InputError) << wrong;
    }
}

TEST(Puzzle, ListsLegalFolds) {
    EXPECT_EQ(toString(legalFolds(*parsePuzzle(kKeyedStrip).goal->start())), "E1 E2 W3 W4");
}

TEST(Puzzle, SolvingShortensOrConfirmsTheRecordedSolution) {
    for (const char* recorded : {"W6 W4", "W4"}) {
        const SearchResult result = solve(openPuzzle(recorded));
        EXPECT_EQ(result.folds, parseFolds("W4"));
        EXPECT_TRUE(result.proven);
    }
    EXPECT_EQ(solve({parsePuzzle(kKeyedStrip).goal}).folds, parseFolds("W3"));
    EXPECT_EQ(solve(openPuzzle("W4 S4"), {.maxFolds = 1}).folds, std::nullopt);
}

TEST(Puzzle, ASearchCutShortGivesTheRecordedSolutionUnproven) {
    std::stop_source source;
    source.request_stop();
    const Puzzle puzzle = openPuzzle("W7 S7 NE3 SE-3 SW11 E2 N2");
    const SearchResult result = solve(puzzle, {.stop = source.get_token()});
    EXPECT_EQ(result.folds, puzzle.solution);
    EXPECT_FALSE(result.proven);
}

} // namespace
} // namespace orime
