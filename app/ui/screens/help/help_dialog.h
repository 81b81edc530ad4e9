#pragma once

#include "app/ui/common/dialog.h"

namespace orime {

/// How to play, in four pictures, with every key behind them.
class HelpDialog : public Dialog {
    Q_OBJECT

public:
    explicit HelpDialog(QWidget* over);

private:
    Button* turn_ = nullptr;
};

} // namespace orime
