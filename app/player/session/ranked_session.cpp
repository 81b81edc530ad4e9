#include "app/player/session/ranked_session.h"

namespace orime {
namespace {

const protocol::RankedPuzzle& puzzleOf(const client::RankedConnection& connection) {
    return connection.state().value().puzzle.value();
}

} // namespace

RankedSession::RankedSession(client::RankedConnection& connection)
    : PlaySession({.goal = puzzleOf(connection).goal, .par = puzzleOf(connection).par},
                  puzzleOf(connection).attempt()),
      connection_(connection) {
    reconcile(puzzleOf(connection));
    connect(&connection, &client::RankedConnection::troubleChanged, this, &RankedSession::showTrouble);
    connect(this, &PlaySession::moved, &connection, [&connection](Move move) {
        // A hint becomes a move here only once the server has given and counted it.
        if (move != Move::hint()) {
            connection.send(move);
        }
    });
}

void RankedSession::reconcile(const protocol::RankedPuzzle& puzzle) {
    const bool isSamePaper = puzzle.folds == attempt().folds();
    if (isSamePaper && puzzle.hints == attempt().hints() && puzzle.hint == hint()) {
        return;
    }
    if (isSamePaper && puzzle.hint && !hint() && puzzle.hints == attempt().hints() + 1) {
        showHint(*puzzle.hint); // which, unlike adopting, keeps what can be redone
    } else {
        adopt(puzzle.attempt(), puzzle.hint);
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
