#pragma once

#include "app/widgets/sheet.h"

namespace orime {

/// How to fold, and every key.
class HelpSheet : public Sheet {
    Q_OBJECT

public:
    explicit HelpSheet(QWidget* over);
};

} // namespace orime
