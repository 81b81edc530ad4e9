#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QLineEdit>
#include <QTest>

#include "app/ui/board/board.h"
#include "app/ui/common/controls/radio_group.h"
#include "app/ui/puzzles/pack_list.h"
#include "app/ui/screens/editors/sheet_canvas.h"
#include "app/ui/screens/sharing/share_dialog.h"
#include "app/ui/screens/studio/pack_screen.h"
#include "geometry/notation.h"
#include "tests/app/studio/studio_fixture.h"
#include "tests/app/support/game.h"

namespace orime::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

constexpr auto kCodedHomework = R"({"version": 2, "name": "Homework", "puzzles": [
    {"code": "ORM1-04QH-M56H-PQV2", "name": "House"}, {"mode": "shape", "solution": "W5"}]})";

class Sharing : public Studio {
protected:
    void sharePack() {
        open(kCodedHomework);
        press("Share all…");
    }

    /// The name that the file dialog proposes.
    std::string proposedFor(const QString& button) {
        shown<Button>(button).click();
        auto& files = shown<QFileDialog>();
        const std::string name = QFileInfo(files.selectedFiles().value(0)).fileName().toStdString();
        files.reject();
        return name;
    }

    void saveUnder(const QString& button, const QString& name) {
        shown<Button>(button).click();
        auto& files = shown<QFileDialog>();
        files.findChild<QLineEdit*>("fileNameEdit")->setText(scratch.filePath(name));
        static_cast<QDialog&>(files).accept();
    }

    std::string contentsOf(const QString& name) {
        QFile file(scratch.filePath(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : std::string();
    }

    std::vector<std::string> buttonsOnShow() {
        std::vector<std::string> texts;
        for (const Button* button : shown<ShareDialog>().findChildren<Button*>()) {
            if (button->isVisible()) {
                texts.push_back(button->text().toStdString());
            }
        }
        return texts;
    }

    int hintsAtTheHouse() { return hintsAt(openPuzzle("SW12 SE-4")); }
};

TEST_F(Sharing, APackThatCameAsCodesGivesItsFoldsOnlyAtTheirPrice) {
    sharePack();
    saveUnder("Puzzle file", "plain.orime");
    ASSERT_TRUE(comesToShow("plain.orime"));
    EXPECT_THAT(contentsOf("plain.orime"), testing::AllOf(HasSubstr("ORM1"), Not(HasSubstr("solution"))));
    EXPECT_TRUE(packOnDisk(library.packs().back()->id).hidesAnswers);
    EXPECT_EQ(hintsAtTheHouse(), 0);

    shown<QRadioButton>("With answers").click();
    saveUnder("Puzzle file", "solved.orime");
    ASSERT_TRUE(comesToShow("how to fold 2 puzzle"));
    press("Save");
    ASSERT_TRUE(comesToShow("solved.orime"));
    EXPECT_THAT(contentsOf("solved.orime"), HasSubstr("SW12 SE-4"));
    EXPECT_EQ(hintsAtTheHouse(), kHintsForWatching);
}

TEST_F(Sharing, FilesThatDifferAreOfferedDifferentNames) {
    sharePack();
    std::vector<std::string> names{proposedFor("Pages to print"), proposedFor("Puzzle file")};
    press("More…");
    for (const char* choice : {"Sheets to cut out", "Answers only", "With answers"}) {
        shown<QRadioButton>(choice).click();
        names.push_back(proposedFor("Pages to print"));
    }
    names.push_back(proposedFor("Puzzle file"));
    EXPECT_THAT(names, ElementsAre("Homework.pdf", "Homework.orime", "Homework - to cut out.pdf",
                                   "Homework - answers.pdf", "Homework - to cut out - with answers.pdf",
                                   "Homework - with answers.orime"));
}

TEST_F(Sharing, ANameWithADotGetsItsEndingAndReplacesNothingUnasked) {
    sharePack();
    saveUnder("Pages to print", "Sheet No. 3");
    ASSERT_TRUE(comesToShow("Saved as"));
    EXPECT_THAT(contentsOf("Sheet No. 3.pdf"), testing::StartsWith("%PDF"));

    writeFile("Sheet No. 4.pdf", "older");
    saveUnder("Pages to print", "Sheet No. 4");
    ASSERT_TRUE(comesToShow("Replace “Sheet No. 4.pdf”?"));
    press("Cancel");
    EXPECT_EQ(contentsOf("Sheet No. 4.pdf"), "older");
}

TEST_F(Sharing, TwoActionsComeFirstAndACreasePatternNeedsTheAnswers) {
    ShareDialog::offer(openPuzzle("W4"), &window);
    EXPECT_THAT(buttonsOnShow(),
                testing::UnorderedElementsAre("Copy code", "Picture card", "More…", "Close"));
    press("More…");
    EXPECT_TRUE(shown<Button>("Crease pattern").isEnabled());
    shown<QRadioButton>("Without answers").click();
    EXPECT_FALSE(shown<Button>("Crease pattern").isEnabled());
    EXPECT_FALSE(shown<Button>("Origami model").isEnabled());
    press("Close");

    sharePack();
    EXPECT_THAT(buttonsOnShow(),
                testing::UnorderedElementsAre("Pages to print", "Puzzle file", "More…", "Close"));
}

TEST_F(Studio, ANewStudioShowsNoEmptyList) {
    showStudio();
    EXPECT_THROW(shown<QAbstractItemView>(), std::runtime_error);
    library.createPack("Class 3");
    EXPECT_NO_THROW(shown<PackList>());
}

TEST_F(Studio, TheBoardAndTheButtonsAreWholeInALowWindow) {
    window.resize(800, 450);
    const auto expectWhole = [&](const QWidget& widget) {
        Game::settle();
        EXPECT_EQ(widget.visibleRegion().boundingRect(), widget.rect()) << widget.metaObject()->className();
    };
    for (const char* puzzle : {"W7 W6", "W7 W6 S6b"}) {
        router.showEditor(openPuzzle(puzzle));
        ASSERT_TRUE(comesToShow("Difficulty"));
        expectWhole(shown<Board>());
        expectWhole(shown<Button>("Keep in My puzzles"));
    }
    router.showEditor(Mode::Colour);
    expectWhole(shown<Button>("More rows"));
    router.showDrawing();
    expectWhole(shown<Button>("Keep in My puzzles"));
    EXPECT_EQ(window.height(), 450);
}

TEST_F(Studio, PaintingTurningAndFoldingAreUndoneAndRedoneInTheirOrder) {
    router.showEditor(Mode::Colour);
    auto& canvas = shown<SheetCanvas>();
    const auto cell = [&](int column) {
        return canvas.mapTo(&window, canvas.cellRect({column, 0}).center().toPoint());
    };
    const auto topRow = [&] { return canvas.sheet().rows().front(); };
    key(Qt::Key_8);
    key(Qt::Key_Space);
    key(Qt::Key_Z);
    EXPECT_EQ(topRow(), "AABBCC");

    QTest::mousePress(window.windowHandle(), Qt::LeftButton, {}, cell(1));
    QTest::mouseMove(window.windowHandle(), cell(2));
    QTest::mouseRelease(window.windowHandle(), Qt::LeftButton, {}, cell(2));
    press("Mirror image");
    press("Fewer columns");
    std::vector<std::string> rows{topRow()};
    for (const Qt::Key pressed : {Qt::Key_Z, Qt::Key_Z, Qt::Key_Z, Qt::Key_Y}) {
        key(pressed);
        rows.push_back(topRow());
    }
    EXPECT_THAT(rows, ElementsAre("CCBHH", "CCBHHA", "AHHBCC", "AABBCC", "AHHBCC"));

    press("1. Paint");
    key(Qt::Key_Right);
    fold("W3 S2");
    for (const Qt::Key pressed :
         {Qt::Key_R, Qt::Key_Z, Qt::Key_Z, Qt::Key_Z, Qt::Key_Z, Qt::Key_Y, Qt::Key_Y}) {
        key(pressed);
    }
    press("Test-play");
    EXPECT_EQ(played.at(0).solution, parseFolds("W3"));
    EXPECT_EQ(topRow(), "AHHBCC");
}

TEST(SharingInTheWindow, ACopiedResultNamesThePackAndThePuzzle) {
    Game game;
    game.router().open({kCodedHomework});
    ASSERT_TRUE(waitUntil([&] { return qobject_cast<PackScreen*>(game.window().top()) != nullptr; }));
    game.key(Qt::Key_Right);
    game.key(Qt::Key_Return);
    ASSERT_TRUE(waitUntil([&] { return game.session().puzzle().par.has_value(); }));
    game.foldByKeys(parseFolds("W5").front());
    game.clickButton("Copy result");
    EXPECT_THAT(QGuiApplication::clipboard()->text().toStdString(),
                testing::StartsWith("Orime · Shape · Homework · Puzzle 2\n"));
}

} // namespace
} // namespace orime::test
