#pragma once

#include "app/player/session/play_session.h"
#include "app/ui/common/controls/card.h"
#include "app/ui/common/controls/label.h"
#include "app/ui/screens/play/step_strip.h"

namespace orime {

/// How the attempt stands: folds against par, the stars still to be had, the match or the sizes, and the
/// steps.
class StatusCard : public Card {
    Q_OBJECT

public:
    StatusCard();

    void showStatus(const PlaySession& session);
    /// "Folds 1 · par 3", or "best known" where par is not proven.
    static QString foldsText(const PlaySession& session);

signals:
    /// Pressing a step goes back, or forward again, to that many folds.
    void stepChosen(int folds);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void showSteps(const PlaySession& session);

    Label* folds_;
    Label* details_;
    StepStrip* strip_;
    std::vector<PositionPtr> positions_; ///< the undone ones too
    int stars_ = 0;
};

} // namespace orime
