#pragma once

#include "app/ui/screens/play/play_screen.h"

namespace orime {

/// Play from a paper of the review. Nothing is scored or saved, and there are no hints.
class PlayOnScreen : public PlayScreen {
    Q_OBJECT

public:
    /// Those folds are made already. They must be legal.
    PlayOnScreen(const Puzzle& puzzle, const Folds& made);
};

} // namespace orime
