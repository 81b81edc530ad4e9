// Working backwards, and the last-fold hint.
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "game/ghost.h"
#include "game/last_fold.h"
#include "generator/content/deal.h"
#include "generator/formats/puzzle_file.h"
#include "generator/modes/registry.h"
#include "geometry/figure/cover.h"
#include "geometry/input_error.h"
#include "geometry/notation.h"
#include "geometry/sheet.h"
#include "tests/support/folds.h"

namespace orime {
namespace {

Fold foldOf(const char* text) {
    return parseFolds(text).at(0);
}

Ghost ghostOf(const char* target, const char* picks) {
    return Ghost::replay(*openPuzzle(target).goal, parseFolds(picks));
}

Folds picksOf(const Ghost& ghost) {
    Folds allowed = boardFolds();
    std::erase_if(allowed, [&](Fold pick) { return !ghost.allows(pick); });
    return allowed;
}

/// 200 of that mode, of par 1 to 5, the same every time.
std::vector<Puzzle> seededPuzzles(Mode mode) {
    Random random(15);
    std::vector<Puzzle> puzzles;
    DealRequest request{.mode = mode};
    for (int i = 0; i < 200; ++i) {
        request.par = 1 + i % 5;
        puzzles.push_back(deal(request, random).value());
        request.avoid.insert(puzzles.back().goal->likeness());
    }
    return puzzles;
}

PositionPtr paperAfter(const Puzzle& puzzle, std::size_t count) {
    const auto first = puzzle.solution.value().begin();
    return replay(*puzzle.goal, {first, first + static_cast<std::ptrdiff_t>(count)});
}

TEST(Ghost, StartsAsTheTargetAndUnfoldsToTheSheet) {
    EXPECT_EQ(ghostOf("W4 S4", "").figure(), openPuzzle("W4 S4").goal->figure());
    EXPECT_EQ(ghostOf("W4 S4", "S4").figure(), openPuzzle("W4").goal->figure());
    EXPECT_EQ(regionUnder(ghostOf("W4 S4", "S4 W4").figure()), Sheet::square().region());
    EXPECT_EQ(ghostOf("W4 S4", "S4 W4").picks(), parseFolds("S4 W4"));
}

TEST(Ghost, TheFirstLineTouchesTheTargetWithoutCrossingIt) {
    EXPECT_EQ(toString(picksOf(ghostOf("W4 S4", ""))), "E0 NE0 N0 NW4 W4 SW8 S4 SE-4");
    EXPECT_THAT([] { ghostOf("W4 S4", "W2"); },
                testing::ThrowsMessage<InputError>(testing::StartsWith("line 1, W2: ")));
    EXPECT_FALSE(ghostOf("W4 S4", "").allows(foldOf("W999")));
}

TEST(Ghost, ALaterLineMayCrossItAndDropsWhatLiesOnTheOtherSide) {
    const Ghost half = ghostOf("W4 S4", "S4");
    EXPECT_FALSE(half.allows(foldOf("W5")));
    EXPECT_FALSE(half.allows(foldOf("E4")));
    EXPECT_EQ(half.after(foldOf("W1")).figure().bounds(), (Box{{0, 0}, {2, 8}}));
}

TEST(Ghost, UndoTakesBackOnePick) {
    EXPECT_EQ(ghostOf("W4 S4", "S4 W1").undone(), ghostOf("W4 S4", "S4"));
    EXPECT_EQ(ghostOf("W4 S4", "").undone(), ghostOf("W4 S4", ""));
}

TEST(Ghost, TellsWhetherThePaperLiesInsideIt) {
    const Ghost half = ghostOf("W4 S4", "S4");
    const GoalPtr goal = openPuzzle("W4 S4").goal;
    EXPECT_FALSE(half.contains(*replay(*goal, parseFolds("W6"))));

    EXPECT_TRUE(half.contains(*replay(*goal, parseFolds("W4"))));
}

TEST(Ghost, AnyPicksLeaveAFigureThatIsTheirMirrorImages) {
    Random random(3);
    bool sawPieces = false;
    for (int i = 0; i < 100; ++i) {
        Ghost ghost(*openPuzzle(toString(test::randomFolds(random, 4))).goal);
        for (int depth = 0; depth < 5; ++depth) {
            const Fold pick = random.pick(picksOf(ghost));
            const Lattice stayed = regionUnder(ghost.figure()) & Lattice::keptBy(pick);
            Lattice expected = stayed;
            for (const int triangle : stayed.triangles()) {
                expected.add(mirrorImageOf(triangle, pick).value_or(triangle));
            }
            ghost = ghost.after(pick);
            ASSERT_EQ(regionUnder(ghost.figure()), expected) << toString(ghost.picks());
            sawPieces = sawPieces || ghost.figure().patches.size() > 1;
        }
    }
    EXPECT_TRUE(sawPieces);
}

void expectTheGhostToHoldThePaperBeforeEachFold(const Puzzle& puzzle) {
    Ghost ghost(*puzzle.goal);
    EXPECT_FALSE(ghost.contains(*puzzle.goal->start()));
    for (std::size_t made = puzzle.solution->size(); made-- > 0;) {
        // The ghost is only an outline, so it knows no sides.
        const Fold pick = puzzle.solution->at(made).on(FoldSide::InFront);
        ASSERT_TRUE(ghost.allows(pick));
        ghost = ghost.after(pick);
        EXPECT_TRUE(ghost.contains(*paperAfter(puzzle, made)));
    }
    // As a ranked puzzle does, it comes with no solution, so this hint is searched for.
    const LastFoldHint hint = findLastFold({puzzle.goal}).value();
    EXPECT_EQ(regionUnder(hint.before).foldedIfLegal({hint.fold}), regionUnder(puzzle.goal->figure()));
}

void expectTheLastFoldHintToWin(const Puzzle& puzzle) {
    const LastFoldHint hint = findLastFold(puzzle).value();
    const PositionPtr paper = paperAfter(puzzle, puzzle.solution->size() - 1);
    const ModeTraits& mode = traitsOf(puzzle.goal->mode());
    if (mode.endsInCut) {
        EXPECT_EQ(cutLatticeOf(hint.before), cutLatticeOf(paper->figure()));
    } else {
        EXPECT_EQ(hint.before,
                  mode.foldsBehind ? figureOf(pictureOf(paper->figure())) : flattened(paper->figure()));
    }
    ASSERT_FALSE(paper->refusal(hint.fold));
    EXPECT_TRUE(paper->after(hint.fold)->solved());
}

TEST(SlowBackwards, ThePaperLiesInsideTheGhostAndTheLastFoldHintsPaperFoldsIntoTheTarget) {
    for (const Mode mode : kModes) {
        for (const Puzzle& puzzle : seededPuzzles(mode)) {
            SCOPED_TRACE(toString(*puzzle.solution));
            expectTheLastFoldHintToWin(puzzle);
            if (traitsOf(mode).foldsToOutline()) {
                expectTheGhostToHoldThePaperBeforeEachFold(puzzle);
            }
        }
    }
}

TEST(LastFold, IsOfAShortestSolutionAndNotOfTheRecordedOne) {
    const LastFoldHint hint = findLastFold(openPuzzle("W6 W4")).value();
    EXPECT_EQ(hint.fold, foldOf("W4"));
    EXPECT_EQ(regionUnder(hint.before), Sheet::square().region());
}

TEST(LastFold, IsSentInTheFormOfATargetWithNoEarlierCrease) {
    const GoalPtr goal = openPuzzle("W4 S4").goal;
    const nlohmann::json expected{{"fold", "S4"}, {"before", openPuzzle("W4").goal->encode()["target"]}};
    EXPECT_EQ(encodeLastFold(*goal, parseFolds("W4 S4")), expected);
    EXPECT_EQ(encodeLastFold(*goal, parseFolds("W6 W4 S4")), expected);

    EXPECT_EQ(encodeLastFold(*openPuzzle("W6 S4b").goal, parseFolds("W6 S4b")),
              nlohmann::json::parse(R"({"fold": "S4b", "before": [[[0, 0], [6, 0], [6, 8], [0, 8]]],
                                        "before_front": [[[0, 0], [4, 0], [4, 8], [0, 8]]]})"));

    const Puzzle strip = parsePuzzle(R"({"mode": "colour", "sheet": ["ABCDE"], "target": ["BE"]})");
    EXPECT_EQ(encodeLastFold(*strip.goal, parseFolds("E2 W4")),
              nlohmann::json::parse(R"({"fold": "W4", "before": ["BAE"], "before_at": [2, 0]})"));
}

TEST(LastFold, ABadEncodingIsRefused) {
    for (const Mode mode : kModes) {
        for (const char* wrong : {"[]", "{}", R"({"fold": "undo"})", R"({"fold": 4})", R"({"fold": "W4"})",
                                  R"({"fold": "W4", "before": 7})", R"({"fold": "W4", "before": ["AB"]})",
                                  R"({"fold": "W4", "before": ["AB"], "before_at": [0, 99]})"}) {
            EXPECT_THROW(decodeLastFold(mode, nlohmann::json::parse(wrong)), InputError) << wrong;
        }
    }
}

} // namespace
} // namespace orime
