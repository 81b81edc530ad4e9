#pragma once

#include "app/ui/common/screen.h"

namespace orime {

/// The stack of screens, as those on it see it.
class Navigator {
public:
    virtual ~Navigator() = default;

    /// Shows the screen and owns it, until it asks to go back.
    virtual void push(Screen* screen) = 0;

    /// Deletes the top screen, later, and shows the one below.
    virtual void pop() = 0;

    /// The window, for a Dialog to cover.
    virtual QWidget* surface() = 0;
};

} // namespace orime
