#include <QAccessible>
#include <QApplication>
#include <QDropEvent>
#include <QMimeData>
#include <QRadioButton>
#include <QTabBar>
#include <QTest>

#include <gmock/gmock.h>

#include "app/ui/common/actions.h"
#include "app/ui/common/dialog.h"
#include "tests/app/support/game.h"

namespace orime {
namespace {

using test::Game;
using testing::HasSubstr;

QAccessible::Role roleOf(QWidget* widget) {
    return QAccessible::queryAccessibleInterface(widget)->role();
}

TEST(Dialogs, KeepKeysClicksAndDropsFromTheScreenUnderThem) {
    Game game;
    const std::string level = keyOf(*game.attempt().goal());
    game.key(Qt::Key_F1);
    ASSERT_NE(QApplication::activeModalWidget(), nullptr);
    EXPECT_EQ(roleOf(QApplication::activeModalWidget()), QAccessible::Dialog);

    QMimeData code;
    code.setText("W4 S4");
    QDragEnterEvent enter({100, 100}, Qt::CopyAction, &code, Qt::LeftButton, {});
    QCoreApplication::sendEvent(game.window().windowHandle(), &enter);
    EXPECT_FALSE(enter.isAccepted());
    game.foldByPulling({Direction::S, 6});
    EXPECT_TRUE(game.attempt().moves().empty());

    // What another start hands over opens all the same, and the keys stay with the dialog.
    game.router().launch({.puzzle = "W4 S4"});
    ASSERT_TRUE(test::waitUntil([&] { return keyOf(*game.attempt().goal()) != level; }));
    game.key(Qt::Key_H);
    QTest::keyClick(game.window().windowHandle(), Qt::Key_H);
    EXPECT_THAT(game.texts(), testing::StartsWith("How to play"));
    game.key(Qt::Key_Escape);
    game.key(Qt::Key_H);
    EXPECT_THAT(game.texts(), testing::StartsWith("What would help?"));
}

TEST(Dialogs, LetThePlayerQuit) {
    Game game;
    game.key(Qt::Key_F1);
    game.key(Qt::Key_Q, Qt::ControlModifier);
    EXPECT_FALSE(game.window().isVisible());
    EXPECT_EQ(QApplication::activeModalWidget(), nullptr);
}

TEST(Dialogs, GoWithTheirScreen) {
    Game game;
    const QPointer<Screen> screen = game.window().top();
    Dialog::tell(screen, "Title", "Text");
    game.back();
    EXPECT_EQ(QApplication::activeModalWidget(), nullptr);
    EXPECT_TRUE(test::waitUntil([&] { return screen.isNull(); }));
}

TEST(Screens, OneThatIsCoveredCanGo) {
    Game game;
    game.goHome();
    game.clickButton("Settings");
    const QPointer<Screen> covered = game.window().top();
    game.play("W4");
    emit covered->backRequested();
    EXPECT_TRUE(test::waitUntil([&] { return covered.isNull(); }));
    EXPECT_TRUE(game.board().hasFocus());
    game.key(Qt::Key_Escape);
    EXPECT_TRUE(game.window().top()->inherits("orime::HomeScreen"));
}

TEST(Screens, TheMousesBackButtonClosesADialogAndThenGoesBack) {
    Game game;
    game.key(Qt::Key_F1);
    QTest::mouseClick(QApplication::activeModalWidget()->windowHandle(), Qt::BackButton, {}, {20, 20});
    EXPECT_EQ(QApplication::activeModalWidget(), nullptr);
    game.press(game.pixelOf({4, 4}), Qt::BackButton);
    game.release({1, 1}, Qt::BackButton);
    EXPECT_TRUE(game.window().top()->inherits("orime::HomeScreen"));
}

TEST(Screens, MutingByKeyShowsInSettings) {
    Game game;
    game.router().showSettings();
    ASSERT_TRUE(game.button("On").isChecked());
    game.key(Qt::Key_M);
    EXPECT_TRUE(game.button("Mute").isChecked());
    game.key(Qt::Key_M);
    EXPECT_TRUE(game.button("On").isChecked());
}

TEST(Screens, ChoicesAreRadioButtonsAndTabsToAScreenReader) {
    Game game;
    game.goHome();
    EXPECT_EQ(roleOf(game.window().findChild<QTabBar*>()), QAccessible::PageTabList);
    game.router().showSettings();
    EXPECT_EQ(roleOf(&game.button("Dark")), QAccessible::RadioButton);
}

TEST(Screens, DownLeadsFromHomesTabsIntoThePlace) {
    Game game;
    game.goHome();
    game.window().findChild<QTabBar*>()->setFocus();
    game.key(Qt::Key_Right);
    game.key(Qt::Key_Down);
    EXPECT_TRUE(game.button("Ranked").hasFocus());
}

TEST(Screens, TabReachesTheHeaderOfAScreenThatOpensOnItsBoard) {
    Game game;
    const QAbstractButton& help = game.button("?");
    for (int presses = 0; presses < 20 && !help.hasFocus(); ++presses) {
        game.key(Qt::Key_Tab);
    }
    EXPECT_TRUE(help.hasFocus());
}

TEST(Screens, AHeldEnterLeavesTheWinCardEvenWhereQtMissesARepeat) {
    Game game;
    game.foldByKeys(game.session().puzzle().solution->front());
    const auto send = [&](QEvent::Type type, int milliseconds) {
        constexpr int kScanCode = 36;
        QKeyEvent event(type, Qt::Key_Return, {}, kScanCode, 0, 0);
        event.setTimestamp(milliseconds);
        QCoreApplication::sendEvent(game.window().windowHandle(), &event);
    };
    send(QEvent::KeyRelease, 600);
    send(QEvent::KeyPress, 600);
    EXPECT_TRUE(game.attempt().solved());
    send(QEvent::KeyRelease, 640);
    send(QEvent::KeyPress, 900);
    EXPECT_FALSE(game.attempt().solved());
}

TEST(Commands, TheHelpListsEveryKeyThatAScreenAnswersTo) {
    Game game;
    game.router().showEditor(Mode::Shape);
    const QList<QAction*> actions = game.window().findChildren<QAction*>();
    game.key(Qt::Key_F1);
    game.clickButton("Keys and more");
    int listed = 0;
    for (const QAction* action : actions) {
        if (!action->shortcut().isEmpty()) {
            EXPECT_THAT(
                game.texts(),
                HasSubstr('\n' + action->shortcut().toString(QKeySequence::NativeText).toStdString()));
            ++listed;
        }
    }
    EXPECT_GE(listed, 10);
}

} // namespace
} // namespace orime
