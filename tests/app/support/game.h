#pragma once

#include <functional>
#include <memory>

#include <QAbstractButton>
#include <QTemporaryDir>
#include <QWindow>

#include "app/main_window.h"
#include "app/ui/screens/play/play_screen.h"
#include "sync/client/account.h"
#include "tests/profile/support/playing.h"

namespace orime::test {

/// Where the platform would send input: to the topmost modal dialog, or else to the window.
QWidget& frontOf(QWidget& window);

/// The real window on a new profile, shown at its least size, and a player's hands. Events enter by the
/// window, as the platform's do.
class Game {
public:
    explicit Game(SetClock clock = {});
    ~Game();

    Router& router() { return window_->router(); }
    Player& player() { return router().player(); }
    Profile& profile() { return player().profile(); }
    SetClock& clock() { return clock_; }
    QString folder() const { return folder_.path(); }
    const client::Account& account() { return profile().account().account(); }
    MainWindow& window() { return *window_; }

    /// Closes the window and the profile, and opens both again from the disk.
    void restart();

    /// Leaves the screen that is on top.
    void back() { emit window_->top()->backRequested(); }
    void goHome();

    /// Lets pending layouts run; one that wraps text asks for another.
    static void settle();

    /// A code, a file or Shape folds. With no par given, it waits for the search.
    void play(const std::string& puzzle);

    /// These need the play screen to be on top.
    PlayScreen& screen();
    Board& board() { return *screen().board(); }
    PlaySession& session() { return *screen().session(); }
    const Attempt& attempt() { return session().attempt(); }

    /// Where a point of the board is drawn, in the window.
    QPoint pixelOf(Point point);

    /// Where the board offers that fold, in the window. Throws if it does not.
    QPoint offerOf(Fold fold);

    // Each throws if the pointer would leave the window.
    void move(QPoint pixel);
    void press(QPoint pixel, Qt::MouseButton button = Qt::LeftButton);
    void release(QPoint pixel, Qt::MouseButton button = Qt::LeftButton);
    void click(QPoint pixel);
    void drag(QPoint from, QPoint to);

    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {});

    /// The visible button with that text. Throws if there is none.
    QAbstractButton& button(const QString& text);
    /// The visible widget that a screen reader would call so. Throws if there is none.
    QWidget& named(const QString& name);
    /// A tab will do too.
    void clickButton(const QString& text);
    /// The visible labels of the dialog in front, or else of the window, a line each.
    std::string texts();
    /// Waits until texts() has that. False if it never did.
    bool comesToSay(const std::string& text);
    std::string caption() { return screen().caption()->text().toStdString(); }

    /// Makes the recorded solution, with no gesture.
    void foldToWin();

    /// A press on the flap and the place to pull it to, in the window.
    std::pair<QPoint, QPoint> pullFor(Fold fold);

    /// Does what the hand on the board shows.
    void pullAlongHand();
    /// Presses that button of “Help me…”.
    void ask(const QString& help);

    // The four ways to make a fold.
    void foldByPulling(Fold fold);
    void foldByDrawing(Fold fold);
    void foldByClicks(Fold fold);
    void foldByKeys(Fold fold);

private:
    void awaitFocus();
    void switchTo(FoldSide side);
    QPoint inside(QPoint pixel) const;

    QTemporaryDir folder_;
    SetClock clock_;
    std::unique_ptr<MainWindow> window_;
};

/// Runs the event loop until the condition holds. False if it never did.
bool waitUntil(const std::function<bool()>& condition);

} // namespace orime::test
