#pragma once

#include "app/ui/screens/play/play_screen.h"

namespace orime {

/// The solution of a ranked puzzle that was given up. It cannot be played.
class SkippedScreen : public PlayScreen {
    Q_OBJECT

public:
    /// The puzzle has its solution and par.
    explicit SkippedScreen(const Puzzle& puzzle);

protected:
    void keyPressEvent(QKeyEvent* event) override;
};

} // namespace orime
