#pragma once

#include <memory>

#include "app/player/session/playback.h"
#include "app/ui/board/board_caption.h"
#include "app/ui/screens/play/step_strip.h"

namespace orime {

/// Shows a playback on a board, with its steps to press at the foot: the solution, or after a win the
/// player's own folds under the figure's name.
class ReplayView : public QObject {
    Q_OBJECT

public:
    ReplayView(Board* board, BoardCaption* caption);

    void showOwnFolds(const Attempt& won, const QString& name);
    void showSolution(const Goal& goal, const Folds& solution, int firstStep);
    /// The board is then for its owner to fill.
    void stop();

    /// Null unless the solution is on show.
    Playback* solution() const { return isSolution_ ? playback_.get() : nullptr; }

signals:
    void changed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void begin(const Goal& goal, const Folds& folds, int step, const QString& title);
    void showStep(int stepBefore);
    void keepRoom();

    Board* board_;
    BoardCaption* caption_;
    Label* title_;
    StepStrip* strip_;
    Mode mode_{};
    std::unique_ptr<Playback> playback_;
    bool isSolution_ = false;
};

} // namespace orime
