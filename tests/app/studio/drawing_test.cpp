#include <algorithm>

#include <QClipboard>
#include <QDropEvent>
#include <QGuiApplication>
#include <QMimeData>
#include <QPainter>
#include <QRegularExpression>
#include <QTabBar>
#include <QTest>

#include "app/input/corner_text.h"
#include "app/ui/board/board.h"
#include "app/ui/common/controls/radio_group.h"
#include "app/ui/screens/editors/drawing_canvas.h"
#include "app/ui/screens/editors/drawing_screen.h"
#include "app/ui/screens/editors/pattern_screen.h"
#include "app/ui/screens/editors/sheet_canvas.h"
#include "app/ui/screens/sharing/share_dialog.h"
#include "generator/modes/registry.h"
#include "geometry/lattice_outline.h"
#include "tests/app/studio/studio_fixture.h"
#include "tests/app/support/game.h"

namespace orime::test {
namespace {

const QByteArray kHouseSvg =
    R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100"><path d="M10 90V50L50 10 90 50V90Z"/></svg>)";

class Draw : public Studio {
protected:
    QPoint pixelOf(Point place) { return shown<DrawingCanvas>().view().toScreen(place).toPoint(); }

    void clickAt(const QString& corners) {
        for (const Point corner : parseCorners(corners)) {
            QTest::mouseClick(&shown<DrawingCanvas>(), Qt::LeftButton, {}, pixelOf(corner) + QPoint(3, -2));
        }
    }

    void dragThrough(const QString& places) {
        auto& canvas = shown<DrawingCanvas>();
        const Ring line = parseCorners(places);
        QTest::mousePress(&canvas, Qt::LeftButton, {}, pixelOf(line.front()));
        for (const Point place : line) {
            QTest::mouseMove(&canvas, pixelOf(place));
        }
        QTest::mouseRelease(&canvas, Qt::LeftButton, {}, pixelOf(line.back()));
    }

    void drop(const QString& path) {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path)});
        QDragEnterEvent enter({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent release({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&shown<DrawingScreen>(), &enter);
        ASSERT_TRUE(enter.isAccepted());
        QCoreApplication::sendEvent(&shown<DrawingScreen>(), &release);
    }

    std::string stored() {
        return textOfCorners(Drawing::decode(library.draft("drawing")).ring()).toStdString();
    }

    /// Whether the chosen tile comes to have such a name.
    bool comesToChoose(const QString& pattern) {
        return waitUntil([&] {
            return std::ranges::any_of(
                shown<DrawingScreen>().findChildren<QRadioButton*>(), [&](const QRadioButton* tile) {
                    return tile->isVisible() && tile->isChecked() &&
                           tile->accessibleName().contains(QRegularExpression(pattern));
                });
        });
    }

    QString savePicture(const QString& name, QColor ground, QColor ink, QSize size = {200, 200}) {
        QImage image(size, QImage::Format_ARGB32);
        image.fill(ground);
        QPainter painter(&image);
        painter.setPen(Qt::NoPen);
        painter.setBrush(ink);
        painter.drawPolygon(QPolygon({{20, 180}, {20, 100}, {100, 20}, {180, 100}, {180, 180}}));
        painter.end();
        EXPECT_TRUE(image.save(scratch.filePath(name)));
        return scratch.filePath(name);
    }

    std::string house = openPuzzle("SW12 SE-4").goal->likeness();
};

TEST_F(Draw, CornersBecomeAPuzzleThatIsPlayedKeptAndShared) {
    showStudio();
    press("Draw a shape");
    EXPECT_FALSE(shown<Button>("Play").isEnabled());
    clickAt("0,0 8,0 8,4 4,8 0,4");
    ASSERT_TRUE(comesToChoose("likeness 100% · par 2"));
    press("Play");
    press("Keep in My puzzles");
    type(" My  house");
    key(Qt::Key_Return);
    EXPECT_FALSE(shown<Button>("Kept ✓").isEnabled());
    press("Share…");
    shown<ShareDialog>().saveAs(scratch.filePath("card.png"));
    ASSERT_TRUE(comesToShow("Saved as"));
    EXPECT_EQ(QImage(scratch.filePath("card.png")).text("Title"), "My house");

    ASSERT_EQ(played.size(), 1U);
    EXPECT_EQ(played[0].goal->likeness(), house);
    EXPECT_EQ(keyOf(*myPuzzlesOnDisk().puzzles.at(0).goal), keyOf(*played[0].goal));
    EXPECT_EQ(myPuzzlesOnDisk().puzzles.at(0).name, "My house");
}

TEST_F(Draw, CornersAreMovedInsertedRemovedUndoneAndFoundAgain) {
    router.showDrawing();
    clickAt("0,0 6,0 6,6");
    dragThrough("6,6 5,7 4.1,7.9");
    dragThrough("3,0 3,1 3.5,2.5");
    EXPECT_EQ(stored(), "0,0 3.5,2.5 6,0 4,8");
    QTest::mouseClick(&shown<DrawingCanvas>(), Qt::RightButton, {}, pixelOf({0, 0}));
    EXPECT_EQ(stored(), "3.5,2.5 6,0 4,8");
    key(Qt::Key_R);
    EXPECT_EQ(stored(), "");
    for (const Qt::Key pressed : {Qt::Key_Z, Qt::Key_Z, Qt::Key_Z, Qt::Key_Y}) {
        key(pressed);
    }
    key(Qt::Key_Escape);
    router.showDrawing();
    clickAt("0,5");
    EXPECT_EQ(stored(), "0,0 3.5,2.5 6,0 4,8 0,5");
}

TEST_F(Draw, KeysAloneDrawHalfAHouseInTheMirror) {
    router.showDrawing();
    press("Mirror");
    shown<DrawingCanvas>().setFocus();
    const auto go = [this](Qt::Key arrow, int cells) {
        for (int cell = 0; cell < cells; ++cell) {
            key(arrow);
        }
    };
    go(Qt::Key_Up, 4);
    key(Qt::Key_Space);
    go(Qt::Key_Right, 4);
    go(Qt::Key_Down, 4);
    key(Qt::Key_Space);
    go(Qt::Key_Down, 2);
    for (const Qt::Key pressed :
         {Qt::Key_Space, Qt::Key_Space, Qt::Key_Left, Qt::Key_Escape, Qt::Key_Right, Qt::Key_Space}) {
        key(pressed);
    }
    EXPECT_EQ(stored(), "4,8 0,4 0,2 8,2 8,4");
    go(Qt::Key_Down, 2);
    key(Qt::Key_Space);
    EXPECT_EQ(stored(), "4,8 0,4 0,0 8,0 8,4");
    EXPECT_TRUE(comesToChoose("likeness 100% · par 2"));
    key(Qt::Key_Delete);
    EXPECT_EQ(stored(), "4,8 0,4 8,4");
}

TEST_F(Draw, ASketchMayOvershootButNotCrossItself) {
    router.showDrawing();
    dragThrough("-0.4,0.1 4,0 8.1,0.1 8,4.1 4.1,7.9 0,4 0.1,-0.4");
    EXPECT_TRUE(comesToChoose("likeness (9[5-9]|100)%"));
    dragThrough("2,2 6,6 6,2 2,6");
    EXPECT_TRUE(comesToShow("The outline crosses itself at x 4.0, y 4.0."));
    EXPECT_FALSE(shown<Button>("Play").isEnabled());
}

TEST_F(Draw, APickedShapeStaysWhileNearerOnesAreFound) {
    DrawingSession session(library);
    session.change(Drawing(parseCorners("2,1 6,1 8,3 5.5,3 4,6 2.5,3 0,3")));
    std::optional<Suggestion> picked;
    QObject::connect(&session, &DrawingSession::suggestionsChanged, [&] {
        if (!picked) {
            picked = session.suggestions().back();
            session.pick(session.suggestions().size() - 1);
        }
    });
    ASSERT_TRUE(waitUntil([&] { return picked && percentOf(session.suggestions().front().match) >= 90; }));
    EXPECT_EQ(session.chosen().puzzle.goal, picked->puzzle.goal);
    EXPECT_EQ(std::ssize(session.suggestions()), kFindWhileDrawing.count);
}

TEST_F(Draw, TheMirrorKeepsOneHalfAndGivesBothBack) {
    const auto ringOf = [](const Drawing& drawing) { return textOfCorners(drawing.ring()).toStdString(); };
    const Drawing mirrored = Drawing(parseCorners("0,0 6,0 6,6 2,6")).withMirror(true);
    EXPECT_EQ(ringOf(mirrored), "4,6 2,6 0,0 4,0 8,0 6,6");
    EXPECT_EQ(ringOf(mirrored.withMirror(false)), ringOf(mirrored));
    EXPECT_EQ(ringOf(mirrored.sketched(parseCorners("3,8 7,4 3,0"))), "4,7 1,4 4,1 7,4");
    EXPECT_EQ(Drawing::decode(mirrored.encode()), mirrored);
    EXPECT_EQ(Drawing::decode("1\nmirror\n1,x"), Drawing());
    EXPECT_EQ(ringOf(Drawing().withMirror(true)), "");
}

TEST_F(Draw, ADroppedSvgIsTracedAndABadPictureLosesNothing) {
    router.showDrawing();
    drop(writeFile("house.svg", kHouseSvg));
    EXPECT_TRUE(comesToChoose("likeness (99|100)%"));
    const std::string traced = stored();
    drop(savePicture("blank.png", Qt::white, Qt::white));
    EXPECT_TRUE(comesToShow("blank.png: the picture is empty"));
    EXPECT_EQ(stored(), traced);
}

TEST_F(Draw, APastedPictureShowsUnderItsOutlineAndAClickAddsOrRemovesAPiece) {
    router.showDrawing();
    QImage picture(savePicture("house.png", Qt::white, Qt::blue, {400, 200}));
    QPainter(&picture).fillRect(320, 160, 20, 20, Qt::blue);
    QGuiApplication::clipboard()->setImage(picture);
    key(Qt::Key_V, Qt::ControlModifier);
    ASSERT_TRUE(comesToShow("Click a piece of the picture"));
    EXPECT_TRUE(comesToChoose("likeness (99|100)% · par 2"));
    const std::string houseAlone = stored();
    const auto showsSpot = [this] {
        const QColor colour = shown<DrawingCanvas>().grab().toImage().pixelColor(pixelOf({7.75, 2.2}));
        return colour.blue() > colour.red() + 30;
    };
    EXPECT_TRUE(showsSpot());

    clickAt("7.7,2.3");
    EXPECT_GT(boundsOf(parseCorners(QString::fromStdString(stored()))).max.x, 7.9);
    clickAt("7.7,2.3");
    EXPECT_EQ(stored(), houseAlone);
    // The keyboard's cursor starts in the middle of the sheet.
    for (const Qt::Key pressed : {Qt::Key_Down, Qt::Key_Down, Qt::Key_Right, Qt::Key_Right, Qt::Key_Right,
                                  Qt::Key_Right, Qt::Key_Space}) {
        key(pressed);
    }
    EXPECT_NE(stored(), houseAlone);
    key(Qt::Key_Down); // its ring would hide the spot
    key(Qt::Key_Down);
    key(Qt::Key_R);
    EXPECT_FALSE(showsSpot());
    key(Qt::Key_Z);
    key(Qt::Key_Z);
    EXPECT_EQ(stored(), houseAlone);
    EXPECT_TRUE(showsSpot());
}

TEST_F(Draw, ATracedFigureGoesToCutsPainterInWholeSquares) {
    router.showDrawing();
    drop(writeFile(
        "tee.svg",
        R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 99 99"><path d="M9 9h80v21H59v59H39V30H9z"/></svg>)"));
    ASSERT_TRUE(comesToChoose("likeness"));
    press("Use as a pattern to cut");
    EXPECT_NO_THROW(shown<PatternScreen>());
    EXPECT_EQ(PatternSession(library).stencil().keep,
              latticeInside({{{6, 0}, {10, 0}, {10, 12}, {16, 12}, {16, 16}, {0, 16}, {0, 12}, {6, 12}}}));
}

/// It waits for a whole search.
using SlowDraw = Draw;

TEST_F(SlowDraw, ItSaysSoWhenNothingComesClose) {
    router.showDrawing();
    clickAt("0,0 8,0 8,8 7,2 6,8 5,2 4,8 3,2 2,8 1,2 0,8");
    EXPECT_TRUE(comesToShow("Nothing comes close."));
}

TEST_F(Studio, APuzzleOfAnyModeIsTurnedAndMirrored) {
    for (const Mode mode : kModes) {
        router.showEditor(mode);
        if (traitsOf(mode).surface == Surface::Grid) {
            shown<QTabBar>().setCurrentIndex(1);
        }
        fold(traitsOf(mode).foldsBehind ? "W5b S3" : "W5 S3");
        if (traitsOf(mode).endsInCut) {
            emit shown<Board>().cutChosen({Direction::SW, 7});
        }
        for (const char* button : {"Test-play", "Turn", "Test-play", "Mirror image", "Test-play", "Turn",
                                   "Mirror image", "Test-play"}) {
            press(button);
        }
        ASSERT_EQ(played.size(), 4U);
        for (const Puzzle& puzzle : played) {
            EXPECT_EQ(puzzle.goal->likeness(), played[0].goal->likeness());
            EXPECT_TRUE(replay(*puzzle.goal, *puzzle.solution)->solved());
        }
        EXPECT_EQ(played[1].solution->front().direction, Direction::N);
        EXPECT_EQ(played[1].solution->back().direction, Direction::W);
        EXPECT_EQ(played[2].solution->back().direction, Direction::E);
        EXPECT_EQ(keyOf(*played[3].goal), keyOf(*played[0].goal));
        played.clear();
    }
}

TEST_F(Studio, APaintedSheetIsPaintedOnAsItLiesAfterATurn) {
    router.showEditor(Mode::Colour);
    key(Qt::Key_8);
    key(Qt::Key_Space);
    press("Turn");
    EXPECT_THAT(shown<SheetCanvas>().sheet().rows(),
                testing::ElementsAre("DDAH", "DDAA", "CCBB", "CCBB", "AACC", "AACC"));
    EXPECT_TRUE(comesToShow("Columns: 4"));
}

} // namespace
} // namespace orime::test
