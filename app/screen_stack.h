#pragma once

#include <QStackedWidget>

#include "app/ui/common/screen.h"

namespace orime {

/// The open screens, of which the latest shows. Any of them can go at any time, wherever it lies.
class ScreenStack : public QStackedWidget {
    Q_OBJECT

public:
    ScreenStack();

    /// Shows the screen and owns it, until it asks to go back.
    void push(Screen* screen);
    /// Closes its dialogs, and deletes it later, since it may be what asked.
    void remove(Screen* screen);
    /// Deletes every screen and dialog at once. None of them may be what asked.
    void clear();

    /// Null if there is none.
    Screen* top() const { return static_cast<Screen*>(currentWidget()); }

signals:
    /// remove() has taken the last.
    void emptied();

private:
    void dropFocus();
    void showLatest();
};

} // namespace orime
