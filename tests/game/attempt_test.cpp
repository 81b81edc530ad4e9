#include "game/attempt.h"

#include <gmock/gmock.h>

#include "game/hint.h"
#include "game/score.h"
#include "game/tries.h"
#include "generator/formats/puzzle_file.h"
#include "geometry/input_error.h"
#include "geometry/notation.h"
#include "tests/support/folds.h"

namespace orime {
namespace {

using testing::StartsWith;
using testing::ThrowsMessage;

Attempt played(const std::string& target, const std::vector<std::string>& texts, int carriedHints = 0) {
    Moves moves;
    for (const std::string& text : texts) {
        moves.push_back(parseMove(text));
    }
    return Attempt::replay(openPuzzle(target).goal, moves, carriedHints);
}

TEST(Attempt, EndsAtTheWin) {
    EXPECT_FALSE(played("W4 S4", {"W4"}).solved());
    EXPECT_TRUE(played("W4 S4", {"S4", "W4"}).solved());
    EXPECT_THAT([] { played("W4", {"W4", "undo"}); },
                ThrowsMessage<InputError>(StartsWith("move 2, undo: ")));
}

TEST(Attempt, ARefusedFoldChangesNothing) {
    Attempt attempt = played("W4 S4", {"W4", "S6", "undo"});
    EXPECT_EQ(attempt.play(parseMove("W6")), Refusal::MissesPaper);
    EXPECT_EQ(attempt.moves().size(), 3U);
    EXPECT_EQ(toString(attempt.folds()), "W4");
    EXPECT_EQ(toString(attempt.redoable()), "S6");
}

TEST(Attempt, RedoBringsBackWhatResetUndid) {
    EXPECT_EQ(toString(played("W4", {"S6", "E1", "N1", "undo", "reset"}).redoable()), "S6 E1 N1");
    EXPECT_EQ(toString(played("W4", {"S6", "E1", "reset", "S6"}).redoable()), "E1");
    EXPECT_EQ(toString(played("W4", {"S6", "E1", "reset", "S7"}).redoable()), "");
}

TEST(Attempt, UndoAndResetDoNothingToFlatPaper) {
    const Attempt attempt = played("W4", {"S6", "undo", "undo", "reset"});
    EXPECT_EQ(attempt.positions().size(), 1U);
    EXPECT_EQ(toString(attempt.redoable()), "S6");
}

TEST(Attempt, HintsStayCountedAndCarriedOnesLeadTheLog) {
    const Attempt attempt = played("W4", {"S6", "hint", "reset"}, 2);
    EXPECT_EQ(attempt.hints(), 3);
    EXPECT_EQ(Attempt::replay(attempt.goal(), attempt.log()).hints(), 3);
    EXPECT_EQ(attempt.log()[1], Move::hint());
    EXPECT_FALSE(attempt.hintIsFree());
    EXPECT_FALSE(played("W4", {}, 1).hintIsFree());
    EXPECT_TRUE(played("W4", {"hint"}).hintIsFree());
}

TEST(Attempt, TheLastFoldHintCountsOnceAndIsSentAsAPlainHint) {
    EXPECT_FALSE(played("W4", {"hint"}).hasLastHint());
    const Attempt attempt = played("W4", {"last", "S6", "reset", "last"});
    EXPECT_TRUE(attempt.hasLastHint());
    EXPECT_EQ(attempt.hints(), 1);
    EXPECT_EQ(attempt.log(), played("W4", {"hint", "S6", "reset"}).moves());
    EXPECT_TRUE(Attempt::replay(attempt.goal(), attempt.moves()).hasLastHint());
}

TEST(Attempt, TheLastFoldHintNeitherPaysForTheNextFoldNorMakesItCostAgain) {
    EXPECT_FALSE(played("W4", {"last"}).hintIsFree());
    EXPECT_TRUE(played("W4", {"hint", "last"}).hintIsFree());
    EXPECT_EQ(played("W4", {"hint", "last"}).hints(), 2);
}

TEST(Tries, CountEveryFoldAndTellWhichStayed) {
    const Moves log =
        played("W4 S4", {"E1", "N1", "reset", "undo", "W4", "hint", "S6", "undo", "S6", "undo", "S4"})
            .moves();
    std::string story;
    for (const Try& made : storyOf(log)) {
        story += toString(made.fold) + (made.stayed ? "+ " : "- ");
    }
    EXPECT_EQ(story, "E1- N1- W4+ S6- S6- S4+ ");
    EXPECT_EQ(triesOf(log), 6);
    EXPECT_EQ(toString(foldsThatStayed(log)), "W4 S4");
}

TEST(Tries, ACleanWinHasThreeStarsAndNoWastedFold) {
    EXPECT_TRUE(isClean({3, 0}, 3, 3));
    EXPECT_FALSE(isClean({3, 0}, 4, 3));
    EXPECT_FALSE(isClean({3, 1}, 3, 3));
    EXPECT_FALSE(isClean({4, 0}, 4, 3));
}

TEST(Tries, TheFoldsThatStayedAreThoseInThePaper) {
    Random random(15);
    Attempt attempt(openPuzzle("NE9 NW1 N8").goal);
    for (int i = 0; i < 500 && !attempt.solved(); ++i) {
        const Folds legal = legalFolds(attempt.position());
        const Moves others{Move::undo(), Move::undo(), Move::reset(), Move::hint(), Move::lastHint()};
        attempt.play(legal.empty() || random.below(3) == 0 ? random.pick(others)
                                                           : Move::folding(random.pick(legal)));
        ASSERT_EQ(foldsThatStayed(attempt.moves()), attempt.folds());
    }
}

TEST(Move, OnlyTheCleanFormIsRead) {
    EXPECT_EQ(parseMove("SE-4"), Move::folding({Direction::SE, -4}));
    for (const char* wrong : {"", "se-4", "W4 S4", "Undo", "redo", "W04"}) {
        EXPECT_THROW(parseMove(wrong), InputError) << wrong;
    }
}

TEST(Score, StarsAndPointsFollowTheRules) {
    EXPECT_EQ((Score{3, 0}.stars(3)), 3);
    EXPECT_EQ((Score{3, 1}.stars(3)), 2);
    EXPECT_EQ((Score{4, 1}.stars(3)), 2);
    EXPECT_EQ((Score{5, 0}.stars(3)), 1);
    EXPECT_EQ((Score{3, 2}.stars(3)), 1);
    EXPECT_EQ((Score{4, 0}.points(3)), 60);
    EXPECT_TRUE((Score{9, 0}.ranksAbove({3, 1})));
    EXPECT_FALSE((Score{3, 0}.ranksAbove({3, 0})));
}

TEST(Hint, IsAFoldWhileAFinishIsInReachAndElseTheFewestUndos) {
    Puzzle puzzle = openPuzzle("W4");
    puzzle.par = 1;
    EXPECT_EQ(findHint(puzzle, played("W4", {})), (Hint{0, {Direction::W, 4}}));
    EXPECT_EQ(findHint(puzzle, played("W4", {"W7"})), (Hint{0, {Direction::W, 4}}));
    EXPECT_EQ(findHint(puzzle, played("W4", {"W7", "W6", "S4"})), (Hint{2, {Direction::W, 4}}));
}

TEST(Hint, ToUndoNamesTheFoldThatComesNext) {
    Puzzle puzzle = openPuzzle("SE-1 NW3 E2 N6");
    const Attempt strayed = played("SE-1 NW3 E2 N6", {"SE-1", "S6"});
    std::stop_source stopped;
    stopped.request_stop();
    EXPECT_EQ(findHint(puzzle, strayed, {.stop = stopped.get_token()}).value(),
              (Hint{1, {Direction::NW, 3}}));

    puzzle = openPuzzle("W4 S4");
    EXPECT_EQ(findHint(puzzle, played("W4 S4", {"W4", "N4"})).value(), (Hint{1, {Direction::S, 4}}));
}

TEST(Hint, CutShortItLeadsAlongTheRecordedSolution) {
    const std::string solution = "SE-1 NW3 E2 N6";
    std::stop_source stopped;
    stopped.request_stop();
    const SearchLimits limits{.stop = stopped.get_token()};
    EXPECT_EQ(findHint(openPuzzle(solution), played(solution, {"SE-1"}), limits),
              (Hint{0, {Direction::NW, 3}}));
    EXPECT_EQ(findHint(openPuzzle(solution), played(solution, {"SE-1", "S6"}), limits),
              (Hint{1, {Direction::NW, 3}}));
}

} // namespace
} // namespace orime
