#pragma once

#include <memory>

#include "app/player/session/playback.h"
#include "app/ui/board/board_caption.h"

namespace orime {

/// Shows a playback on a board: the solution, or after a win the player's own folds.
class ReplayView : public QObject {
    Q_OBJECT

public:
    ReplayView(Board* board, BoardCaption* caption) : QObject(board), board_(board), caption_(caption) {}

    /// It stands at the last step, which the board must show already.
    void showOwnFolds(const Attempt& won);
    void showSolution(const Goal& goal, const Folds& solution, int firstStep);
    /// The board is then for its owner to fill.
    void stop();

    /// Null once it is stopped.
    Playback* playback() const { return playback_.get(); }
    bool showsSolution() const { return isSolution_; }

signals:
    void changed();

private:
    void begin(const Goal& goal, const Folds& folds, int step);
    void showStep(int stepBefore);

    Board* board_;
    BoardCaption* caption_;
    std::unique_ptr<Playback> playback_;
    bool isSolution_ = false;
};

} // namespace orime
