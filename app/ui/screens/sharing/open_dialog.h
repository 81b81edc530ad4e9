#pragma once

#include "app/player/library/importer.h"
#include "app/ui/common/dialog.h"

namespace orime {

/// Asks for a code, a link or a file, and hands it to the importer.
class OpenDialog : public Dialog {
    Q_OBJECT

public:
    OpenDialog(Importer& importer, QWidget* owner);

    /// Says that the importer is busy until it is done, and offers to stop it.
    static Dialog* showWait(Importer& importer, QWidget* owner);
    /// Tells of whatever did not open, if anything.
    static void tellFaults(const Opened& opened, QWidget* owner);
    static void offerToReplace(const Correction& correction, PuzzleLibrary& library, QWidget* owner);
};

} // namespace orime
