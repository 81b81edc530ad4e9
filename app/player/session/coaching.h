#pragma once

#include <QCoreApplication>

#include "app/player/session/lessons.h"
#include "app/player/session/play_session.h"

namespace orime {

/// What a lesson says and shows at one moment of play.
struct Coaching {
    /// What a button beside the tip would do.
    enum class Offer : std::uint8_t { Nothing, Tutorial, SwitchPicking, SwitchSide, Undo };

    QString tip;
    Offer offer = Offer::Nothing;
    std::optional<Fold> hand; ///< the gesture that the hand shows

    /// `side` is where a fold would go now, and `isPicking` whether gestures open the ghost.
    static Coaching of(const Lesson& lesson, const PlaySession& session, FoldSide side, bool isPicking);

    Q_DECLARE_TR_FUNCTIONS(Coaching)
};

} // namespace orime
