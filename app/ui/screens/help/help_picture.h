#pragma once

#include <QWidget>

#include "app/ui/board/board_painter.h"

namespace orime {

/// A still of a puzzle in play, painted as the board paints it, and so in the player's own paper and theme.
class HelpPicture : public QWidget {
    Q_OBJECT

public:
    /// The paper after those folds, and a hand that pulls it for one more.
    HelpPicture(const Goal& goal, const Folds& made, std::optional<Fold> pulled = {});

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Scene scene_;
    Figure target_;
    std::optional<Fold> pulled_;
};

} // namespace orime
