#include <QClipboard>
#include <QDropEvent>
#include <QGuiApplication>
#include <QMimeData>
#include <QPainter>

#include <gtest/gtest.h>

#include "app/export/share_card.h"
#include "app/ui/screens/studio/pack_screen.h"
#include "generator/formats/share_code.h"
#include "geometry/notation.h"
#include "tests/app/support/game.h"

namespace orime::test {
namespace {

TEST(SharingInTheWindow, APastedMessageIsPlayedAndSharedAgainFromTheWinCard) {
    Game game;
    const QString code = QString::fromStdString(shareCodeOf(openPuzzle("W7 W6")));
    QGuiApplication::clipboard()->setText("Beat this! " + code);
    game.key(Qt::Key_V, Qt::ControlModifier);
    ASSERT_TRUE(
        waitUntil([&] { return !game.player().importer().isOpening() && game.session().puzzle().par; }));
    EXPECT_EQ(game.session().puzzle().par, 1);

    game.foldByKeys(parseFolds("W6").front());
    game.clickButton("Share");
    game.clickButton("Copy code");
    EXPECT_EQ(keyOf(*parseShareCode(QGuiApplication::clipboard()->text().toStdString()).goal),
              keyOf(*openPuzzle("W6").goal));
}

TEST(SharingInTheWindow, APastedCardIsPlayedByItsQrCode) {
    Game game;
    const Puzzle house = openPuzzle("SW12 SE-4");
    // A screenshot has the pixels alone.
    const QImage card = QImage::fromData(shareCardOf(house));
    QImage screenshot(card.size() / 2, QImage::Format_RGB32);
    QPainter(&screenshot)
        .drawImage(0, 0, card.scaled(screenshot.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    QGuiApplication::clipboard()->setImage(screenshot);
    game.key(Qt::Key_V, Qt::ControlModifier);
    EXPECT_TRUE(waitUntil([&] { return keyOf(*game.session().puzzle().goal) == keyOf(*house.goal); }));
}

TEST(SharingInTheWindow, ADroppedPackIsPlayedInOrderWithItsParProvenAgain) {
    Game game;
    QMimeData pack;
    pack.setText(R"({"puzzles": [{"mode": "shape", "solution": "W5", "par": 7},
                                 {"mode": "shape", "solution": "N2", "name": "Second"}]})");
    QDragEnterEvent enter({100, 100}, Qt::CopyAction, &pack, Qt::LeftButton, {});
    QDropEvent drop({100, 100}, Qt::CopyAction, &pack, Qt::LeftButton, {});
    QCoreApplication::sendEvent(game.window().windowHandle(), &enter);
    QCoreApplication::sendEvent(game.window().windowHandle(), &drop);
    ASSERT_TRUE(waitUntil([&] { return qobject_cast<PackScreen*>(game.window().top()) != nullptr; }));

    game.key(Qt::Key_Return);
    ASSERT_TRUE(waitUntil([&] { return game.session().puzzle().par.has_value(); }));
    EXPECT_EQ(game.session().puzzle().par, 1);
    game.foldByKeys(parseFolds("W5").front());
    game.clickButton("Next: Second");
    EXPECT_EQ(game.session().puzzle().name, "Second");
}

TEST(SharingInTheWindow, APacksPuzzleThatIsContinuedAfterARestartLeadsToTheNext) {
    Game game;
    game.router().open(
        {R"({"name": "Two", "puzzles": [{"mode": "shape", "solution": "W5 S5"}, {"mode": "shape", "solution": "N2", "name": "Second"}]})"});
    ASSERT_TRUE(waitUntil([&] { return qobject_cast<PackScreen*>(game.window().top()) != nullptr; }));
    game.key(Qt::Key_Return);
    game.foldByKeys(parseFolds("W5").front());
    game.restart();
    ASSERT_TRUE(waitUntil([&] { return game.player().library().packs().size() == 2; }));

    game.clickButton("Continue");
    game.foldByKeys(parseFolds("S5").front());
    game.clickButton("Next: Second");
    EXPECT_EQ(game.session().puzzle().name, "Second");
}

} // namespace
} // namespace orime::test
