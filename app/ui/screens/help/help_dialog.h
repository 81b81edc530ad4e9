#pragma once

#include "app/ui/common/dialog.h"

namespace orime {

/// How to fold, and every key.
class HelpDialog : public Dialog {
    Q_OBJECT

public:
    explicit HelpDialog(QWidget* over);
};

} // namespace orime
