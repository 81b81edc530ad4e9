#pragma once

#include "app/player/session/playback.h"
#include "app/ui/common/controls/button.h"
#include "app/ui/common/controls/card.h"

namespace orime {

/// The controls of a solution that is on show.
class SolutionCard : public Card {
    Q_OBJECT

public:
    SolutionCard();

    void showPlayback(const Playback& playback, bool isWon);
    /// For where closing leads elsewhere than to the player's paper.
    void setCloseText(const QString& text) { closeText_ = text; }

signals:
    /// By -1 or 1.
    void stepped(int steps);
    void runningToggled();
    void closed();

private:
    Button* pause_;
    Button* close_;
    QString closeText_;
};

} // namespace orime
