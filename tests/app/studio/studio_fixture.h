#pragma once

#include <QAbstractButton>
#include <QTemporaryDir>

#include <gmock/gmock.h>

#include "app/main_window.h"
#include "tests/profile/support/playing.h"

namespace orime::test {

std::vector<std::string> solutionsIn(const Pack& pack);

/// The studio in a window of the least size, on a new profile. What it asks to have played is noted, and left
/// at once.
class Studio : public testing::Test {
protected:
    Studio();

    /// The newest one that shows. Throws if there is none.
    template <typename Widget>
    Widget& shown(const QString& name = {}) {
        return dynamic_cast<Widget&>(
            findShown(name, [](QWidget* widget) { return dynamic_cast<Widget*>(widget) != nullptr; }));
    }

    /// Home, on its Studio tab.
    void showStudio();
    /// Reaches the button, the open tab or the pack by keys alone, and presses Enter.
    void press(const QString& name);
    void type(const QString& text);
    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void fold(const std::string& folds);

    int hintsAt(const Puzzle& puzzle) { return profile.attempts().begin({puzzle, SharedOrigin{}}).hints(); }

    /// Runs the event loop until a label shows that text. False if none ever did.
    bool comesToShow(const QString& text);

    /// Opens it, and waits for the outcome.
    void open(const QString& source);
    void waitForOpening();

    QString writeFile(const QString& name, const QByteArray& bytes);
    Pack packOnDisk(const QString& id) const;
    Pack myPuzzlesOnDisk() const { return packOnDisk("mine"); }

    QTemporaryDir scratch;
    SetClock clock;
    MainWindow window{scratch.filePath("profile"), Roster(scratch.filePath("profile")).latest(), clock};
    Router& router = window.router();
    Profile& profile = router.player().profile();
    PuzzleLibrary& library = router.player().library();
    std::vector<Puzzle> played;

private:
    bool reaches(const QString& name);
    QWidget& findShown(const QString& name, const std::function<bool(QWidget*)>& fits);
};

} // namespace orime::test
