#pragma once

#include <QCoreApplication>

#include "app/player/session/play_session.h"
#include "app/ui/common/controls/label.h"
#include "game/review.h"

namespace orime {

/// What the line under the board says between gestures.
struct PlayNote {
    QString text;
    Emphasis emphasis = Emphasis::Plain;
    bool offersUndo = false;

    /// The most pressing thing that there is to say of the attempt; empty if there is nothing.
    static PlayNote of(const PlaySession& session, const HintReason& reason);
    /// Empty if there are none to tell of.
    static QString ofCarriedHints(const PlaySession& session);
    static QString of(const Hint& hint);
    static QString of(const LastFoldHint& last);

private:
    static PlayNote of(const Ghost& ghost, const Attempt& attempt);

    Q_DECLARE_TR_FUNCTIONS(PlayNote)
};

} // namespace orime
