#include "app/screens/online/ranked_session.h"

namespace orime {
namespace {

const protocol::Table& tableOf(const client::RankedConnection& connection) {
    return connection.state().value().table.value();
}

} // namespace

RankedSession::RankedSession(client::RankedConnection& connection)
    : PlaySession({.goal = tableOf(connection).goal, .par = tableOf(connection).par},
                  tableOf(connection).attempt()),
      connection_(connection) {
    reconcile(tableOf(connection));
    connect(&connection, &client::RankedConnection::troubleChanged, this, &RankedSession::showTrouble);
    connect(this, &PlaySession::moved, &connection, [&connection](Move move) {
        // A hint becomes a move here only once the server has given and counted it.
        if (move != Move::hint()) {
            connection.send(move);
        }
    });
}

void RankedSession::reconcile(const protocol::Table& table) {
    const bool isSamePaper = table.folds == attempt().folds();
    if (isSamePaper && table.hints == attempt().hints() && table.hint == hint()) {
        return;
    }
    if (isSamePaper && table.hint && !hint() && table.hints == attempt().hints() + 1) {
        showHint(*table.hint); // which, unlike adopting, keeps what can be redone
    } else {
        adopt(table.attempt(), table.hint);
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
