#include <QTest>

#include <nlohmann/json.hpp>

#include "app/export/export.h"
#include "app/player/library/pack_deal.h"
#include "app/ui/common/controls/radio_group.h"
#include "app/ui/puzzles/pack_list.h"
#include "app/ui/screens/sharing/share_dialog.h"
#include "app/ui/screens/studio/puzzle_grid.h"
#include "generator/content/levels.h"
#include "generator/formats/share_code.h"
#include "tests/app/studio/studio_fixture.h"
#include "tests/app/support/game.h"

namespace orime::test {
namespace {

using testing::ElementsAre;

class Packs : public Studio {
protected:
    static Pack packWith(const std::string& name, const std::vector<std::string>& solutions) {
        Pack pack{.name = name};
        for (const std::string& folds : solutions) {
            pack.puzzles.push_back(openPuzzle(folds));
        }
        return pack;
    }

    void showOwnPack(const std::vector<std::string>& solutions) {
        id = library.createPack("Class 3");
        library.keep(id, KeptPack::selection(keptPuzzlesOf(packWith({}, solutions).puzzles)));
        router.showPack(id);
        Game::settle();
    }

    void importPack(const std::string& name, const std::vector<std::string>& solutions) {
        open(QString::fromStdString(puzzleFileOf(packWith(name, solutions))));
        ASSERT_TRUE(waitUntil([this] { return !library.isLoading(); }));
        Game::settle();
    }

    Pack onDisk() const { return packOnDisk(id); }

    std::string titles() const {
        EXPECT_TRUE(profile.flush());
        Profile again(scratch.filePath("profile"), clock);
        const PuzzleLibrary& restarted = again.library();
        EXPECT_TRUE(waitUntil([&] { return !restarted.isLoading(); }));
        QStringList all;
        for (const KeptPackPtr& kept : restarted.packs()) {
            all << kept->title();
        }
        return all.join(", ").toStdString();
    }

    QPoint inWindow(QPoint inGrid) { return shown<PuzzleGrid>().viewport()->mapTo(&window, inGrid); }

    QRect tile(int row) {
        const auto& grid = shown<PuzzleGrid>();
        const QRect rect = grid.visualRect(grid.model()->index(row, 0));
        return {inWindow(rect.topLeft()), rect.size()};
    }

    void click(QPoint pixel, Qt::KeyboardModifiers modifiers = {}) {
        QTest::mouseClick(window.windowHandle(), Qt::LeftButton, modifiers, pixel);
    }

    void chooseOption(const QString& group, int index) {
        shown<RadioGroup>(group).findChildren<QRadioButton*>().at(index)->click();
    }

    QString id;
};

TEST_F(Packs, SeveralAreSelectedByPointerAndRemovedTogether) {
    showOwnPack({"W3", "W4", "W5", "W6", "W7"});
    click(inWindow(shown<PuzzleGrid>().tickOf(0).center()));
    click(tile(2).center());
    click(tile(4).center(), Qt::ShiftModifier);
    click(tile(3).center());
    EXPECT_THAT(solutionsIn(shown<PuzzleGrid>().selected()->contents()), ElementsAre("W3", "W5", "W7"));
    press("Remove these…");
    press("Remove");
    EXPECT_THAT(solutionsIn(onDisk()), ElementsAre("W4", "W6"));
}

TEST_F(Packs, SeveralAreSelectedMovedAndCopiedByKeys) {
    showOwnPack({"W4", "W5", "W6", "W7"});
    key(Qt::Key_Right, Qt::ShiftModifier);
    for (int i = 0; i < 3; ++i) {
        key(Qt::Key_Right, Qt::ControlModifier);
    }
    EXPECT_THAT(solutionsIn(onDisk()), ElementsAre("W6", "W7", "W4", "W5"));
    key(Qt::Key_Escape);
    key(Qt::Key_Left, Qt::ControlModifier);
    EXPECT_THAT(solutionsIn(onDisk()), ElementsAre("W6", "W7", "W5", "W4"));

    key(Qt::Key_A, Qt::ControlModifier);
    key(Qt::Key_Space);
    press("Add to a pack…");
    press("My puzzles");
    EXPECT_THAT(solutionsIn(myPuzzlesOnDisk()), ElementsAre("W6", "W7", "W4"));
}

TEST_F(Packs, ATileShowsItsProvenParAndItsDifficulty) {
    showOwnPack({"W7 W6 S4"});
    const QModelIndex first = shown<PuzzleGrid>().model()->index(0, 0);
    const auto verdict = [&] { return first.data(Qt::AccessibleDescriptionRole).toString(); };
    ASSERT_TRUE(waitUntil([&] { return !verdict().isEmpty(); }));
    const Puzzle puzzle = openPuzzle("W7 W6 S4");
    EXPECT_EQ(verdict(),
              QString("Par 2 · difficulty %1").arg(puzzle.goal->difficulty(solve(puzzle).folds.value(), {})));
}

TEST_F(Packs, ALevelIsAddedAndItsFoldsHaveTheirPriceInTheStudio) {
    showOwnPack({});
    press("Add puzzles…");
    shown<PuzzleGrid>().setFocus();
    for (const Qt::Key pressed : {Qt::Key_Space, Qt::Key_Right, Qt::Key_Right, Qt::Key_Return}) {
        key(pressed);
    }
    press("Add 2");
    const std::vector<Puzzle>& levels = chaptersOf(kModes.front()).front().puzzles;
    EXPECT_EQ(solutionsIn(onDisk()), solutionsIn({{}, {levels[0], levels[2]}}));

    click(tile(0).center());
    press("Open in the studio");
    EXPECT_TRUE(comesToShow("counts as watching"));
    press("Open");
    EXPECT_EQ(hintsAt(levels[0]), kHintsForWatching);
    EXPECT_EQ(hintsAt(levels[2]), 0);
}

TEST_F(Packs, APackIsFilledWithDealsOfTheChosenPars) {
    showOwnPack({"W4"});
    press("Deal new puzzles…");
    chooseOption("To par", 2);
    press("Deal");
    ASSERT_TRUE(comesToShow("7 puzzle"));
    std::vector<std::size_t> pars;
    std::set<std::string> likenesses;
    for (const Puzzle& puzzle : onDisk().puzzles) {
        pars.push_back(solve(puzzle).folds.value().size());
        likenesses.insert(puzzle.goal->likeness());
    }
    EXPECT_THAT(pars, ElementsAre(1, 2, 2, 2, 3, 3, 3));
    EXPECT_EQ(likenesses.size(), pars.size());
}

TEST_F(Packs, APackIsDealtOnTheChosenSheet) {
    showOwnPack({"W4"});
    press("Deal new puzzles…");
    chooseOption("Sheet", Sheet::frame().number());
    chooseOption("To par", 1);
    press("Deal");
    ASSERT_TRUE(comesToShow("7 puzzle"));
    EXPECT_EQ(toJson(onDisk().puzzles.back())["sheet"], "frame");
}

TEST(PackDeal, GivesFewerRatherThanRepeatAPuzzle) {
    Random random(1);
    const PackDeal wish{.mode = Mode::Shape, .lowestPar = 1, .highestPar = 1, .count = 24};
    const std::vector<Puzzle> dealt = dealForPack(wish, {}, random, {}, [](int /*done*/) {});
    std::set<std::string> likenesses;
    for (const Puzzle& puzzle : dealt) {
        EXPECT_TRUE(likenesses.insert(puzzle.goal->likeness()).second);
    }
    EXPECT_THAT(dealt.size(), testing::AllOf(testing::Gt(0U), testing::Lt(24U)));
}

TEST_F(Packs, EditingAPacksPuzzleEditsThePack) {
    showOwnPack({"W4", "W5", "W6"});
    click(tile(1).center());
    press("Open in the studio");
    press("Name");
    type("Door");
    press("Keep in the pack");
    EXPECT_EQ(onDisk().puzzles.at(1).name, "Door");

    fold("S6");
    press("Discard changes");
    fold("S4");
    press("Keep in the pack");
    EXPECT_THAT(solutionsIn(onDisk()), ElementsAre("W4", "W5 S4", "W6"));
    EXPECT_TRUE(library.find(PuzzleLibrary::kMyPuzzles.toString())->puzzles.empty());

    press("Reset");
    fold("W4");
    press("Keep in the pack");
    EXPECT_TRUE(comesToShow("The pack has this target already"));
    press("Replace");
    EXPECT_THAT(solutionsIn(onDisk()), ElementsAre("W4", "W6"));
}

TEST_F(Packs, ACorrectedPackReplacesTheOldOneAndKeepsItsStars) {
    importPack("Homework", {"W4", "W5"});
    win(profile, shape("W4"));
    importPack("homework", {"W4", "W6", "W7"});
    EXPECT_TRUE(comesToShow("has 1 of its 2 puzzles"));
    press("Replace");
    EXPECT_EQ(titles(), "My puzzles, Homework");
    EXPECT_THAT(solutionsIn(library.packs().back()->contents()), ElementsAre("W4", "W6", "W7"));
    EXPECT_THAT(
        shown<PuzzleGrid>().model()->index(0, 0).data(Qt::AccessibleTextRole).toString().toStdString(),
        testing::HasSubstr("3 star"));
}

TEST_F(Packs, NoTwoImportedPacksHaveOneName) {
    importPack("Homework", {"W4", "W5"});
    importPack("Homework", {"W4", "W6"});
    press("Keep both");
    importPack("Homework", {"S4", "S5"});
    EXPECT_EQ(&frontOf(window), &window) << "with no puzzle in common, it is no correction";
    importPack("Homework", {"W4", "W5"});
    EXPECT_EQ(titles(), "My puzzles, Homework, Homework (2), Homework (3)");
}

TEST_F(Packs, WhatArrivesWhileAnotherIsBeingReadWaitsItsTurn) {
    const auto textOf = [](const char* name, const char* folds) {
        return QString::fromStdString(puzzleFileOf(packWith(name, {folds, "S4"})));
    };
    router.launch({.puzzle = textOf("A", "W4")});
    router.open({textOf("B", "W5")});
    router.launch({.puzzle = textOf("C", "W6")});
    ASSERT_TRUE(waitUntil([this] { return library.packs().size() == 4; }));
    EXPECT_EQ(titles(), "My puzzles, A, B, C");
}

TEST_F(Packs, TheirListShowsOneThatHasJustBeenImported) {
    showStudio();
    for (const char* name : {"A", "B", "C", "D", "E", "F"}) {
        importPack(name, {"W4", "W5"});
        key(Qt::Key_Escape);
    }
    const auto& list = shown<PackList>();
    EXPECT_EQ(list.currentIndex().data(), "F");
    EXPECT_TRUE(list.viewport()->rect().contains(list.visualRect(list.currentIndex()).center()));
}

TEST_F(Packs, AnOpenedCardOrCodeIsFoundAgain) {
    Puzzle boat = openPuzzle("SW12 W6b");
    boat.name = "Boat";
    exportTo(scratch.filePath("card.png"), packOf(boat));
    open(scratch.filePath("card.png"));
    open("W4");
    open(QString::fromStdString(shareCodeOf(boat)));
    EXPECT_THAT(solutionsIn({{}, played}), ElementsAre("SW12 W6b", "W4", "SW12 W6b"));
    EXPECT_FALSE(router.player().course().nextInPack(boat)) << "one that is opened alone leads to no other";

    id = PuzzleLibrary::kOpenedPuzzles.toString();
    EXPECT_THAT(solutionsIn(onDisk()), ElementsAre("SW12 W6b", "W4"));
    showStudio();
    press("Opened puzzles");
    key(Qt::Key_Return);
    EXPECT_EQ(played.at(0).name, "Boat");
}

TEST_F(Packs, ExportingTheAnswersOfAnotherMakersPuzzlesCountsAsWatchingThem) {
    library.keep(PuzzleLibrary::kMyPuzzles.toString(), openPuzzle("W6"));
    win(profile, shape("W5"));
    importPack("Homework", {"W4", "W5", "W6"});
    press("Share all…");
    const auto save = [this](const QString& name) { shown<ShareDialog>().saveAs(scratch.filePath(name)); };
    save("puzzles.pdf");
    EXPECT_TRUE(comesToShow("puzzles.pdf"));

    chooseOption("What to save", 0);
    save("refused.pdf");
    EXPECT_TRUE(comesToShow("how to fold 1 puzzle"));
    press("Cancel");
    save("nowhere/failed.pdf");
    press("Save");
    EXPECT_TRUE(comesToShow("cannot write"));
    EXPECT_FALSE(QFile::exists(scratch.filePath("refused.pdf")));
    EXPECT_EQ(hintsAt(openPuzzle("W4")), 0);

    save("answers.pdf");
    press("Save");
    EXPECT_TRUE(comesToShow("answers.pdf"));
    EXPECT_EQ(hintsAt(openPuzzle("W4")), kHintsForWatching);
    EXPECT_EQ(hintsAt(openPuzzle("W5")), 0);
    EXPECT_EQ(hintsAt(openPuzzle("W6")), 0);
}

TEST_F(Packs, CopyingAPuzzleToAPackOfOnesOwnDoesNotMakeItsCreasePatternFree) {
    importPack("Homework", {"W4", "W5"});
    key(Qt::Key_Space);
    press("Add to a pack…");
    press("My puzzles");
    router.showPack(PuzzleLibrary::kMyPuzzles.toString());
    press("Share all…");
    press("More…");
    chooseOption("What to save", 0);
    shown<ShareDialog>().saveAs(scratch.filePath("creases.svg"));
    press("Save");
    EXPECT_TRUE(comesToShow("creases.svg"));
    EXPECT_EQ(hintsAt(openPuzzle("W4")), kHintsForWatching);
}

} // namespace
} // namespace orime::test
