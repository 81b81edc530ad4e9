#include "app/player/session/ranked_session.h"

#include <algorithm>
#include <utility>

#include "sync/protocol/constants.h"

namespace orime {

RankedSession::RankedSession(client::RankedConnection& connection, const protocol::RankedPuzzle& dealt,
                             Profile& profile)
    : PlaySession({.goal = dealt.goal, .par = dealt.par}, dealt.attempt()), connection_(connection) {
    reconcile(dealt);
    const PlayRequest request{puzzle(), RankedOrigin{}};
    pencil().restore(profile.attempts().notesOf(request));
    connect(&pencil(), &Pencil::changed, &profile, [this, &profile, request] {
        profile.attempts().saveNotes(request, Attempt(puzzle().goal), pencil().notes());
    });
    connect(this, &PlaySession::moved, &profile, [this, &profile, request] {
        if (attempt().solved()) {
            profile.attempts().finish(request, attempt(), par());
        }
    });
    connect(&connection, &client::RankedConnection::troubleChanged, this, &RankedSession::showPause);
    connect(this, &PlaySession::moved, &connection, [&connection](Move move) {
        // A hint becomes a move here only once the server has given and counted it.
        if (move != Move::hint() && move != Move::lastHint()) {
            connection.send(move);
        }
    });
}

void RankedSession::reconcile(const protocol::RankedPuzzle& dealt) {
    if (!std::exchange(waitingFor_, {}).isEmpty()) {
        showPause();
    }
    follow(dealt);
    const int tries = std::min(dealt.tries, static_cast<int>(protocol::kMaxLogMoves));
    setEarlierTries(std::max(0, tries - triesOf(attempt().moves())));
}

void RankedSession::follow(const protocol::RankedPuzzle& dealt) {
    const bool hasNewHint = dealt.hint && !hint();
    const bool hasNewLast = dealt.last && !lastFold();
    const int owed = (hasNewHint ? 1 : 0) + (hasNewLast ? 1 : 0);
    const bool keepsWhatShows = (hasNewHint || dealt.hint == hint()) && (dealt.last || !lastFold());
    if (dealt.folds != attempt().folds() || dealt.hints != attempt().hints() + owed || !keepsWhatShows) {
        adopt(dealt.attempt(), dealt.hint, dealt.lastFold());
        return;
    }
    // Unlike adopting, these keep the tries, and what can be redone.
    if (hasNewLast) {
        showLastFold(dealt.lastFold().value());
    }
    if (hasNewHint) {
        showHint(*dealt.hint);
    }
}

void RankedSession::dealNext() {
    sendAndWait(protocol::Next{puzzle().goal->mode()}, tr("Dealing…"));
}

void RankedSession::seekLastFold() {
    sendAndWait(Move::lastHint(), tr("Looking for a hint…"));
}

void RankedSession::seekHint() {
    sendAndWait(Move::hint(), tr("Looking for a hint…"));
}

void RankedSession::sendAndWait(const protocol::RunMove& move, const QString& reason) {
    waitingFor_ = reason;
    showPause();
    connection_.send(move);
}

void RankedSession::showPause() {
    const QString& trouble = connection_.trouble();
    setPause(trouble.isEmpty() ? waitingFor_ : tr("Paused. %1 Trying again…").arg(trouble));
}

} // namespace orime
