// What the ghost tells from the paper.
#include <gmock/gmock.h>

#include "game/ghost.h"
#include "generator/formats/puzzle_file.h"
#include "generator/puzzle/guide_goal.h"
#include "geometry/figure/cover.h"
#include "geometry/notation.h"
#include "tests/support/searching_log.h"

namespace orime {
namespace {

Outlook outlookOf(const char* target, const char* picks, const char* made) {
    const GoalPtr goal = openPuzzle(target).goal;
    return Ghost::replay(*goal, parseFolds(picks)).outlookFor(*replay(*goal, parseFolds(made)));
}

Lattice regionAfter(const char* folds) {
    return Sheet::square().folded(parseFolds(folds));
}

TEST(Outlook, ALineCouldOpenOnlyIfWhatStaysCanStillFillTheTarget) {
    const Ghost half = Ghost::replay(*openPuzzle("W4 S4").goal, parseFolds("S4"));
    const auto couldOpen = [&](const char* pick) { return half.couldOpen(parseFolds(pick).front()); };
    EXPECT_TRUE(couldOpen("W4"));
    EXPECT_TRUE(couldOpen("S6"));
    EXPECT_FALSE(couldOpen("W2"));
    EXPECT_FALSE(couldOpen("SW12")); // it touches only a corner
    EXPECT_EQ(toString(half.openingsFor(*openPuzzle("W4 S4").goal->start()).front()), "W4");
}

TEST(Outlook, TheMatchIsThatOfThePaperFoldedOnThePicks) {
    const GoalPtr goal = openPuzzle("W4 S4").goal;
    const auto percentOf = [&](const char* picks) {
        return Ghost::replay(*goal, parseFolds(picks)).percentFor(*goal->start());
    };
    EXPECT_THAT((std::array{percentOf(""), percentOf("S4"), percentOf("S4 W4")}),
                testing::ElementsAre(25, 50, 100));
}

TEST(Outlook, APlaceLacksPaperOnlyIfBothSidesOfItsMirrorDo) {
    EXPECT_TRUE(outlookOf("W4 S4", "S4", "W4 N4").lacking.isEmpty());
    const Lattice lacking = outlookOf("W4 S4", "S4", "S6 N2").lacking;
    EXPECT_EQ(lacking, regionAfter("W4") - regionAfter("S6 N2"));
}

TEST(Outlook, TheGhostFadesWhereThePaperCannotSpanToAndTheRestIsNeeded) {
    // The left of the target has no mirror image on the board, and paper that lies there spans only to x = 8.
    const Outlook outlook = outlookOf("S4", "W8", "");
    EXPECT_EQ(outlook.reached, regionAfter("S4"));
    EXPECT_EQ(outlook.needed, regionAfter("S4"));

    EXPECT_TRUE(outlookOf("W4 S4", "S4", "").needed.isEmpty());
    EXPECT_TRUE(outlookOf("NW3 SE-3", "NW3", "W6 S6").reached.isEmpty());
}

TEST(Outlook, TonesAreKnownOnTheOuterSideOfTheGuessedFold) {
    const Outlook behind = outlookOf("W6 S6b", "S6b", "");
    EXPECT_EQ(behind.above, pictureOf(openPuzzle("W6 S6b").goal->figure()));
    EXPECT_TRUE(behind.below.outline.isEmpty());
    const Outlook inFront = outlookOf("W6 S6b", "S6", "");
    EXPECT_EQ(inFront.below.front, behind.above.front.mirrored(parseFolds("S6").front()));
}

/// With the true folds as its picks, all that it tells must hold of the true paper, seen from any earlier
/// one.
void expectTheOutlookToHold(const Puzzle& level) {
    const Folds& solution = level.solution.value();
    const std::vector<PositionPtr> papers = positionsAlong(level.goal->start(), solution);
    Ghost ghost(*level.goal);
    for (std::size_t made = solution.size(); made-- > 0;) {
        ASSERT_TRUE(ghost.couldOpen(solution[made]));
        ghost = ghost.after(solution[made]);
        EXPECT_TRUE(ghost.outlookFor(*papers[made]).lacking.isEmpty());
        const Figure paper = papers[made]->figure();
        for (const std::size_t earlier : {std::size_t{0}, made}) {
            const Outlook outlook = ghost.outlookFor(*papers[earlier]);
            EXPECT_TRUE(outlook.reached.contains(regionUnder(paper)));
            EXPECT_TRUE(regionUnder(paper).contains(outlook.needed));
            EXPECT_TRUE(clashOf(outlook.above, pictureOf(paper)).isEmpty());
            EXPECT_TRUE(clashOf(outlook.below, pictureOf(undersideOf(paper))).isEmpty());
        }
    }
}

TEST(Outlook, NeverRulesOutTheSolutionOfALevel) {
    for (const Mode mode : {Mode::Shape, Mode::Tone}) {
        for (const int par : {3, 5}) {
            for (const Puzzle& level : test::levelsOfPar(mode, par)) {
                SCOPED_TRACE(toString(*level.solution));
                expectTheOutlookToHold(level);
            }
        }
    }
}

} // namespace
} // namespace orime
