#pragma once

#include "app/screens/play/play_session.h"
#include "sync/client/ranked_connection.h"

namespace orime {

/// A ranked puzzle. A move shows at once and follows to the server, whose word is final.
class RankedSession : public PlaySession {
    Q_OBJECT

public:
    /// The connection's state must have a table.
    explicit RankedSession(client::RankedConnection& connection);

    /// Brings the board to the server's table, which is of the same puzzle.
    void reconcile(const protocol::Table& table);

protected:
    void seekHint() override;

private:
    void showTrouble();

    client::RankedConnection& connection_;
};

} // namespace orime
