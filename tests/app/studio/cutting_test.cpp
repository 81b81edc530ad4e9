// Making Cut puzzles: by folding and cutting, and by painting a pattern.

#include <QTest>

#include "app/ui/board/board.h"
#include "app/ui/common/controls/radio_group.h"
#include "app/ui/common/controls/tabs.h"
#include "app/ui/screens/editors/pattern_canvas.h"
#include "generator/puzzle/guide_goal.h"
#include "geometry/notation.h"
#include "tests/app/studio/studio_fixture.h"

namespace orime::test {
namespace {

Lattice cellsOf(int left, int bottom, int right, int top) {
    return Lattice::keptBy({Direction::E, left}) & Lattice::keptBy({Direction::W, right}) &
           Lattice::keptBy({Direction::N, bottom}) & Lattice::keptBy({Direction::S, top});
}

class Cutting : public Studio {
protected:
    void cut(const std::string& line) {
        shown<Tabs>("Step").setCurrentIndex(1);
        emit shown<Board>().cutChosen(parseFolds(line).front());
    }

    void touch(Point point) {
        auto& canvas = shown<PatternCanvas>();
        QTest::mouseClick(&canvas, Qt::LeftButton, {}, canvas.view().toScreen(point).toPoint());
    }

    Lattice keptPattern() const { return GuideGoal::of(*myPuzzlesOnDisk().puzzles.at(0).goal).outline(); }
};

TEST_F(Cutting, WhatIsFoldedAndCutByKeysIsKept) {
    showStudio();
    press("Make a Cut puzzle");
    fold("W4");
    EXPECT_TRUE(comesToShow("No cut yet"));
    shown<Tabs>("Step").setCurrentIndex(1);
    shown<Board>().setFocus();
    key(Qt::Key_Right);
    key(Qt::Key_Return);
    EXPECT_TRUE(comesToShow("Par 1"));
    press("Keep in My puzzles");
    EXPECT_EQ(keptPattern(), cellsOf(2, 0, 6, 8));
}

TEST_F(Cutting, ACutThatMakesNoPuzzleSaysWhyAndCanBeUndone) {
    router.showEditor(Mode::Cut);
    fold("W4");
    cut("E1");
    cut("W2");
    EXPECT_TRUE(comesToShow("falls into pieces"));
    cut("S2");
    EXPECT_TRUE(comesToShow("with no fold"));
    press("Undo");
    press("Undo");
    press("Keep in My puzzles");
    EXPECT_EQ(keptPattern(), cellsOf(1, 0, 7, 8));
}

TEST(Draft, KeepsItsCutAndTurnsItWithTheFolds) {
    Draft draft(parsePuzzle(R"({"mode": "cut", "solution": "W4", "cut": "E1"})"));
    draft.move({.swapsAxes = true});
    const Puzzle puzzle = Draft::decode(Mode::Cut, draft.encode()).puzzle().value();
    EXPECT_EQ(GuideGoal::of(*puzzle.goal).outline(), cellsOf(0, 1, 8, 7));
}

TEST_F(Cutting, APatternIsPaintedInMirrorsToldItsParAndPlayed) {
    showStudio();
    press("Paint a pattern to cut");
    shown<RadioGroup>("Mirrors").setCurrent(2);
    touch({3.5, 3.5});
    EXPECT_TRUE(comesToShow("Par 2"));
    press("Play");
    EXPECT_EQ(GuideGoal::of(*played.at(0).goal).outline(), Sheet::square().region() - cellsOf(3, 3, 5, 5));
}

TEST_F(Cutting, APatternWithNoWayOffersTheNearestThatHasOne) {
    router.showPattern(Sheet::square().region() - cellsOf(2, 2, 6, 6));
    shown<RadioGroup>("Tiles").setCurrent(1);
    shown<RadioGroup>("Mirrors").setCurrent(0);
    touch({0.5, 0.1});
    EXPECT_TRUE(comesToShow("No way"));
    ASSERT_TRUE(comesToShow("This is the nearest"));
    press("Use the nearest");
    EXPECT_TRUE(comesToShow("Par 2"));
    press("Play");
    EXPECT_EQ(GuideGoal::of(*played.at(0).goal).outline(), Sheet::square().region() - cellsOf(2, 2, 6, 6));
}

TEST(Stencils, ADiamondIsTwoTrianglesAndFourMirrorsPaintItEightTimes) {
    const Stencil stencil{.tile = Stencil::Tile::Diamond, .mirrors = Stencil::Mirrors::All};
    EXPECT_EQ(stencil.tileAt({1.5, 3}).area(), 2);
    EXPECT_EQ(stencil.tileAt({1.5, 0}).area(), 1);
    EXPECT_TRUE(stencil.tileAt({-1, 3}).isEmpty());
    const Stencil painted = stencil.painted(stencil.touchedAt({1.5, 3}), false);
    EXPECT_EQ(painted.keep.area(), kSquareTriangles - 16);
    EXPECT_EQ(Stencil::decode(painted.encode()), painted);
    EXPECT_EQ(Stencil::decode("{\"keep\": 3}"), Stencil());
}

} // namespace
} // namespace orime::test
