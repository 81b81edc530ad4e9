#pragma once

#include <optional>
#include <vector>

#include <QWidget>

#include "game/attempt.h"

namespace orime {

class StepTile;

/// A small picture of the paper after each fold. Pressing one goes back, or forward again, to that step.
class StepStrip : public QWidget {
    Q_OBJECT

public:
    explicit StepStrip(QWidget* parent = nullptr);

    /// `hinted` is the step that a hint says to go back to.
    void showSteps(const Attempt& attempt, std::optional<int> hinted);

signals:
    void stepChosen(int folds);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange();

    std::vector<PositionPtr> positions_; ///< the undone ones too
    Mode mode_{};
    int current_ = 0;
    std::optional<int> hinted_;
    std::vector<StepTile*> tiles_;
};

} // namespace orime
