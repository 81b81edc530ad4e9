#pragma once

#include "app/player/session/play_session.h"
#include "app/player/session/review_session.h"
#include "app/ui/common/controls/label.h"

namespace orime {

/// After a win that took more tries than par: where par was lost, in a line, and the way to the review.
class SlipLine : public QWidget {
    Q_OBJECT

public:
    SlipLine();

    /// Starts to look for the slip once the session is won, and forgets it for any other attempt.
    void follow(const PlaySession& session);

    bool isWanted() const { return review_ != nullptr; }

    /// Nothing until it is found, or if par was never lost.
    std::optional<FoldTree::Node> slip() const;

signals:
    void found();
    void reviewAsked();

private:
    void showSlip();

    Label* text_;
    PositionPtr won_;
    std::unique_ptr<ReviewSession> review_;
};

} // namespace orime
