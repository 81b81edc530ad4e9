#pragma once

#include "app/widgets/sheet.h"

namespace orime {

/// The version, and the licences of Orime and of what it is built with.
class AboutSheet : public Sheet {
    Q_OBJECT

public:
    explicit AboutSheet(QWidget* over);
};

} // namespace orime
