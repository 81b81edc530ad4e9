#pragma once

#include "app/ui/board/board.h"
#include "app/ui/common/controls/button.h"
#include "app/ui/common/controls/label.h"

namespace orime {

/// One fold on a board of its own: the paper after it, what a reason points at, and a way to play on.
class FoldPanel : public QWidget {
    Q_OBJECT

public:
    FoldPanel(const Goal& goal, const QString& caption);

    /// It is seen to be made, unless it is on show already.
    void showFold(const PositionPtr& before, Fold fold, const Evidence& evidence = {});

    Fold fold() const { return board_->scene().overlay.made.value().fold; }
    Board* board() const { return board_; }

signals:
    void playOnAsked();

private:
    Board* board_;
    Label* words_;
    Button* playOn_;
    PositionPtr before_;
};

} // namespace orime
