#pragma once

#include "app/player/session/play_session.h"
#include "game/review.h"

namespace orime {

/// Follows the hint that stands in a session, and finds on a worker what can be proven of it.
class HintReasons : public QObject {
    Q_OBJECT

public:
    /// It belongs to the session.
    explicit HintReasons(PlaySession* session);

    /// Empty while there is no hint, and until found().
    const HintReason& present() const { return present_; }

signals:
    void found();

private:
    void follow();

    const PlaySession& session_;
    /// The folds that the reason is about: those up to the one to undo, or up to the one to make.
    Folds subject_;
    HintReason present_;
    Background worker_;
};

} // namespace orime
