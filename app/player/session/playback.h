#pragma once

#include <QTimer>

#include "generator/puzzle/goal.h"

namespace orime {

/// Some folds to look at, a step at a time or running by themselves.
class Playback : public QObject {
    Q_OBJECT

public:
    /// It stands still at that step, where 0 is the flat sheet.
    Playback(const Goal& goal, Folds folds, int step);

    const Folds& folds() const { return folds_; }
    /// The flat sheet, then the paper after each fold.
    const std::vector<PositionPtr>& positions() const { return positions_; }
    int step() const { return step_; }
    /// Nothing at the end.
    std::optional<Fold> nextFold() const;
    bool isRunning() const { return beat_.isActive(); }

    /// Pauses, and goes as near to that step as there is.
    void goTo(int step);
    /// From the end, it starts again. It pauses by itself there.
    void setRunning(bool isRunning);

signals:
    /// The step, or isRunning(), has changed.
    void changed(int stepBefore);

private:
    void advance();

    Folds folds_;
    std::vector<PositionPtr> positions_;
    int step_;
    QTimer beat_;
};

} // namespace orime
