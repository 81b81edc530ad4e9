#pragma once

#include "app/ui/common/controls/radio_group.h"
#include "generator/puzzle/mode.h"
#include "geometry/sheet.h"

namespace orime {

/// The sheets side by side, each as a small picture.
class SheetChoice : public RadioGroup {
    Q_OBJECT

public:
    explicit SheetChoice(Sheet chosen = Sheet::square());

    Sheet sheet() const { return kSheets.at(current()); }

    /// For a mode that has only the square, it goes back to that and is disabled. It emits nothing.
    void offerFor(Mode mode);
};

} // namespace orime
