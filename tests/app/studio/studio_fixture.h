#pragma once

#include <QAbstractButton>
#include <QStackedWidget>
#include <QTemporaryDir>

#include <gmock/gmock.h>

#include "app/ui/screens/studio/workshop.h"

namespace orime::test {

/// The studio in a window of the least size, on a new profile. What it asks to have played is noted.
class Studio : public testing::Test, public Navigator {
public:
    void push(Screen* screen) override;
    void pop() override;
    QWidget* surface() override { return &window; }

protected:
    Studio();

    /// The newest one that shows. Throws if there is none.
    template <typename Widget>
    Widget& shown(const QString& name = {}) {
        return dynamic_cast<Widget&>(
            findShown(name, [](QWidget* widget) { return dynamic_cast<Widget*>(widget) != nullptr; }));
    }

    /// Reaches the button by Tab alone, and presses Enter.
    void press(const QString& name);
    void type(const QString& text);
    void key(Qt::Key key);
    void fold(const std::string& folds);

    /// Runs the event loop until a label shows that text. False if none ever did.
    bool comesToShow(const QString& text);

    /// Opens it, and waits for the outcome.
    void open(const QString& source);
    void waitForOpening();

    QString writeFile(const QString& name, const QByteArray& bytes);
    Pack myPuzzlesOnDisk() const;

    QTemporaryDir scratch;
    SystemClock clock;
    Profile profile{scratch.filePath("profile"), clock};
    Workshop workshop{profile, *this};
    QStackedWidget window;
    std::vector<Puzzle> played;

private:
    QWidget& findShown(const QString& name, const std::function<bool(QWidget*)>& fits);
};

} // namespace orime::test
