#include <QClipboard>
#include <QGuiApplication>
#include <QTest>

#include "app/ui/common/controls/text_field.h"
#include "app/ui/puzzles/pack_list.h"
#include "app/ui/puzzles/sheet_choice.h"
#include "app/ui/screens/editors/editor_screen.h"
#include "app/ui/screens/editors/sheet_canvas.h"
#include "app/ui/screens/sharing/share_dialog.h"
#include "app/ui/screens/studio/puzzle_grid.h"
#include "generator/formats/share_code.h"
#include "generator/modes/colour/colour_goal.h"
#include "geometry/input_error.h"
#include "geometry/notation.h"
#include "tests/app/studio/studio_fixture.h"
#include "tests/profile/support/transfers.h"

namespace orime::test {
namespace {

const QString kMine = PuzzleLibrary::kMyPuzzles.toString();

TEST_F(Studio, AShapeIsFoldedNamedTriedAndKept) {
    showStudio();
    press("Make a Shape puzzle");
    fold("SW12 SE-4 N2");
    key(Qt::Key_Z);
    EXPECT_TRUE(comesToShow("Par 2"));
    EXPECT_TRUE(comesToShow("Difficulty"));
    press("Name");
    type("Lazy  house ");
    press("Test-play");
    press("Keep in My puzzles");

    ASSERT_EQ(played.size(), 1U);
    EXPECT_EQ(keyOf(*played[0].goal), keyOf(*openPuzzle("SW12 SE-4").goal));
    EXPECT_THAT(solutionsIn(myPuzzlesOnDisk()), testing::ElementsAre("SW12 SE-4"));
    EXPECT_EQ(myPuzzlesOnDisk().puzzles[0].name, "Lazy house");
}

TEST_F(Studio, AShapeIsMadeOnAnotherSheetTurnedAndKept) {
    router.showEditor(Mode::Shape);
    fold("W6");
    shown<SheetChoice>().setCurrent(Sheet::ribbon().number());
    press("Turn");
    press("Keep in My puzzles");
    EXPECT_EQ(keyOf(*myPuzzlesOnDisk().puzzles.at(0).goal), keyOf(*openPuzzle("ribbon: E2").goal));

    press("Undo");
    press("Undo");
    EXPECT_EQ(shown<SheetChoice>().sheet(), Sheet::square());
}

TEST(Draft, KeepsItsSheetAndTheFoldsThatANewOneAllows) {
    Draft draft(openPuzzle("frame: W6 S6"));
    EXPECT_EQ(Draft::decode(Mode::Shape, draft.encode()).flatSheet(), Sheet::frame());
    draft.setFlatSheet(Sheet::ribbon());
    EXPECT_EQ(toString(draft.attempt().folds()), "W6");
    EXPECT_TRUE(Draft::decode(Mode::Tone, draft.encode()).flatSheet().isSquare());
}

TEST_F(Studio, AShorterWayIsShownAndCanBeTaken) {
    router.showEditor(Mode::Shape);
    fold("W7 W6 W5");
    ASSERT_TRUE(comesToShow("Par 1"));
    press("See the shorter way");
    EXPECT_TRUE(comesToShow("W5"));
    press("Use these folds");
    press("Keep in My puzzles");
    EXPECT_THAT(solutionsIn(myPuzzlesOnDisk()), testing::ElementsAre("W5"));
}

TEST_F(Studio, AColourSheetIsPaintedByKeysAndByPointerAndThenFolded) {
    router.showEditor(Mode::Colour);
    for (const Qt::Key pressed : {Qt::Key_8, Qt::Key_Right, Qt::Key_Space, Qt::Key_5}) {
        key(pressed);
    }
    auto& canvas = shown<SheetCanvas>();
    QTest::mouseClick(&canvas, Qt::LeftButton, {}, canvas.cellRect({4, 1}).center().toPoint());
    for (const char* button : {"Fewer columns", "Fewer rows", "Fewer rows", "Fewer rows", "More rows"}) {
        press(button);
    }
    press("1. Paint");
    key(Qt::Key_Right);
    fold("W3");
    press("Keep in My puzzles");

    const auto goal = std::dynamic_pointer_cast<const ColourGoal>(myPuzzlesOnDisk().puzzles.at(0).goal);
    EXPECT_EQ(goal->sheet().rows(), (ColourRows{"AHBBC", "AABBE"}));
    EXPECT_EQ(goal->target().rows(), (ColourRows{"ACB", "AEB"}));
}

TEST_F(Studio, AnUnfinishedPuzzleIsStillThereAfterLeaving) {
    showStudio();
    press("Make a Shape puzzle");
    fold("W4 S4");
    key(Qt::Key_Escape);
    press("Make a Shape puzzle");
    press("Test-play");
    EXPECT_EQ(played.at(0).solution, parseFolds("W4 S4"));
}

TEST_F(Studio, KeepingATargetAgainAsksBeforeTheFirstIsReplaced) {
    Puzzle first = openPuzzle("W4 S4");
    first.name = "Quarter";
    library.keep(kMine, first);
    router.showEditor(Mode::Shape);
    fold("S6 S4 W4");
    press("Keep in My puzzles");
    EXPECT_TRUE(comesToShow("Replace “Quarter”?"));
    press("Cancel");
    EXPECT_THAT(solutionsIn(myPuzzlesOnDisk()), testing::ElementsAre("W4 S4"));

    press("Keep in My puzzles");
    press("Replace");
    EXPECT_THAT(solutionsIn(myPuzzlesOnDisk()), testing::ElementsAre("S6 S4 W4"));

    // Naming what has just been kept replaces nothing else, and so does not ask.
    press("Name");
    type("Long way");
    press("Keep in My puzzles");
    EXPECT_EQ(myPuzzlesOnDisk().puzzles.at(0).name, "Long way");
}

TEST_F(Studio, ChangesToAnOpenedPuzzleAreStillThereAfterLeavingUntilDiscarded) {
    const Puzzle opened = openPuzzle("W4");
    router.showEditor(opened);
    fold("S4");
    key(Qt::Key_Escape);
    router.showEditor(opened);
    press("Test-play");
    press("Discard changes");
    press("Test-play");

    EXPECT_THAT(solutionsIn({{}, played}), testing::ElementsAre("W4 S4", "W4"));
}

TEST(Draft, KeepsTheFoldsThatARepaintedSheetAllows) {
    Draft draft(Mode::Colour);
    draft.refold(parseFolds("N1 W5"));
    draft.setSheet(ColourSheet({"ABC", "DEF"}));
    EXPECT_EQ(toString(draft.attempt().folds()), "N1");
    EXPECT_EQ(Draft::decode(Mode::Colour, draft.encode()).sheet(), draft.sheet());
    EXPECT_FALSE(Draft::decode(Mode::Colour, "1\n\nW3\nA?").puzzle());
}

TEST_F(Studio, PuzzlesAreGatheredInAPackReorderedAndRemoved) {
    for (const char* folds : {"W4", "W5", "W4", "W6"}) {
        library.keep(kMine, openPuzzle(folds));
    }
    showStudio();
    const auto chooseSecond = [&] {
        shown<PuzzleGrid>().setFocus();
        for (const Qt::Key pressed : {Qt::Key_Home, Qt::Key_Right, Qt::Key_Return}) {
            key(pressed);
        }
    };
    chooseSecond();
    press("Add to a pack…");
    press("New pack…");
    type("Class 3");
    key(Qt::Key_Return);
    chooseSecond();
    press("Move later");
    EXPECT_THAT(solutionsIn(myPuzzlesOnDisk()), testing::ElementsAre("W4", "W6", "W5"));
    chooseSecond();
    press("Remove…");
    press("Remove");
    EXPECT_THAT(solutionsIn(myPuzzlesOnDisk()), testing::ElementsAre("W4", "W5"));

    press("Class 3");
    key(Qt::Key_Return);
    press("Play");
    EXPECT_EQ(played.at(0).solution, parseFolds("W5"));
}

TEST_F(Studio, MyPuzzlesTravelInABackup) {
    library.keep(kMine, openPuzzle("W4"));
    backUpTo(profile, scratch.filePath("backup"));
    library.remove(kMine, library.find(kMine));
    restoreFrom(profile, scratch.filePath("backup"));
    EXPECT_TRUE(QTest::qWaitFor([&] { return library.find(kMine)->puzzles.size() == 1; }));
}

TEST_F(Studio, TheShareSheetCopiesALinkAndSavesFiles) {
    const Puzzle house = openPuzzle("SW12 SE-4");
    ShareDialog::offer(house, &window);
    press("More…");
    press("Copy link");
    EXPECT_EQ(QGuiApplication::clipboard()->text().toStdString(), "orime:" + shareCodeOf(house));

    shown<ShareDialog>().saveAs(scratch.filePath("house.pdf"));
    EXPECT_TRUE(comesToShow("Saved as"));
    EXPECT_GT(QFileInfo(scratch.filePath("house.pdf")).size(), 0);
    shown<ShareDialog>().saveAs(scratch.filePath("nowhere/house.pdf"));
    EXPECT_TRUE(comesToShow("cannot write"));
}

TEST_F(Studio, EveryControlIsNamedLargeEnoughAndInsideTheLeastWindow) {
    const auto check = [&] {
        QCoreApplication::processEvents();
        EXPECT_EQ(window.size(), QSize(800, 560));
        for (QWidget* control : window.findChildren<QWidget*>()) {
            if (control->isVisible() && (control->focusPolicy() & Qt::TabFocus) != 0) {
                const QString name = control->accessibleName() + control->property("text").toString();
                EXPECT_FALSE(name.isEmpty()) << control->metaObject()->className();
                EXPECT_GE(std::min(control->width(), control->height()), kTouchSize) << name.toStdString();
                EXPECT_TRUE(
                    window.geometry().contains(QRect(control->mapToGlobal(QPoint()), control->size())));
            }
        }
    };
    library.keep(library.createPack("Pack"), openPuzzle("W4"));
    showStudio();
    check();
    press("Pack");
    check();
    for (const char* button : {"Add puzzles…", "Deal new puzzles…"}) {
        press(button);
        check();
        press("Cancel");
    }
    shown<PuzzleGrid>().selectAll();
    check();
    router.showEditor(Mode::Colour);
    check();
    router.showEditor(openPuzzle("W7 W6"));
    ASSERT_TRUE(comesToShow("Par 1"));
    check();
    press("Share…");
    check();
}

} // namespace
} // namespace orime::test
