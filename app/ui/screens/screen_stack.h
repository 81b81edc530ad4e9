#pragma once

#include <vector>

#include <QPointer>
#include <QWidget>

#include "app/ui/screens/navigator.h"

namespace orime {

/// Shows the top of a stack of screens, and gives the focus back to where it was on returning to one.
class ScreenStack : public QWidget, public Navigator {
    Q_OBJECT

public:
    ScreenStack();

    void push(Screen* screen) override;
    void pop() override;
    QWidget* surface() override { return this; }

    /// Null if the stack is empty.
    Screen* top() const { return entries_.empty() ? nullptr : entries_.back().screen; }

protected:
    /// The last screen has gone.
    virtual void refill() = 0;

    /// Deletes every screen at once, without a refill().
    void clear();

private:
    struct Entry {
        Screen* screen;
        QPointer<QWidget> focus;
    };

    void showTop();

    std::vector<Entry> entries_;
};

} // namespace orime
