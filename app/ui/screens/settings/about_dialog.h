#pragma once

#include "app/ui/common/dialog.h"

namespace orime {

/// The version, and the licences of Orime and of what it is built with.
class AboutDialog : public Dialog {
    Q_OBJECT

public:
    explicit AboutDialog(QWidget* over);
};

} // namespace orime
