#pragma once

#include "app/ui/common/dialog.h"

namespace orime {

/// How to play, with a picture of the pull and of each mode, and every key behind them.
class HelpDialog : public Dialog {
    Q_OBJECT

public:
    explicit HelpDialog(QWidget* over);

private:
    Button* turn_ = nullptr;
};

} // namespace orime
