#pragma once

#include <cstdint>

#include <QAction>

#include "app/ui/common/controls/button.h"

namespace orime {

/// A square button that runs an action, and shows a sign in place of its text.
class ToolButton : public Pressable {
public:
    enum class Sign : std::uint8_t { Undo, Redo, Reset, Backwards };

    ToolButton(QAction* action, Sign sign);

    /// Fills it, for a tool that is in use.
    void setLit(bool isLit);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Sign sign_;
    bool isLit_ = false;
};

} // namespace orime
