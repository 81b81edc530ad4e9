#include "app/player/session/ranked_session.h"

namespace orime {

RankedSession::RankedSession(client::RankedConnection& connection, const protocol::RankedPuzzle& dealt)
    : PlaySession({.goal = dealt.goal, .par = dealt.par}, dealt.attempt()), connection_(connection) {
    reconcile(dealt);
    connect(&connection, &client::RankedConnection::troubleChanged, this, &RankedSession::showTrouble);
    connect(this, &PlaySession::moved, &connection, [&connection](Move move) {
        // A hint becomes a move here only once the server has given and counted it.
        if (move != Move::hint()) {
            connection.send(move);
        }
    });
}

void RankedSession::reconcile(const protocol::RankedPuzzle& dealt) {
    const bool isSamePaper = dealt.folds == attempt().folds();
    if (isSamePaper && dealt.hints == attempt().hints() && dealt.hint == hint()) {
        return;
    }
    if (isSamePaper && dealt.hint && !hint() && dealt.hints == attempt().hints() + 1) {
        showHint(*dealt.hint); // which, unlike adopting, keeps what can be redone
    } else {
        adopt(dealt.attempt(), dealt.hint);
    }
}

void RankedSession::seekHint() {
    connection_.send(Move::hint());
}

void RankedSession::showTrouble() {
    const QString& trouble = connection_.trouble();
    setPause(trouble.isEmpty() ? QString() : tr("Paused. %1 Trying again…").arg(trouble));
}

} // namespace orime
