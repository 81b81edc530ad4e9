#pragma once

#include "app/player/profile/profile.h"
#include "app/player/session/play_session.h"
#include "sync/client/ranked_connection.h"

namespace orime {

/// A ranked puzzle. A move shows at once and follows to the server, whose word is final.
class RankedSession : public PlaySession {
    Q_OBJECT

public:
    RankedSession(client::RankedConnection& connection, const protocol::RankedPuzzle& dealt,
                  Profile& profile);

    /// Brings the board to the server's state of the same puzzle.
    void reconcile(const protocol::RankedPuzzle& dealt);

    /// Asks for another puzzle, which uses this one up. No move is taken until the server has answered.
    void dealNext();

protected:
    void seekHint() override;
    void seekLastFold() override;

private:
    void follow(const protocol::RankedPuzzle& dealt);
    /// Takes no move until the server has answered, and says why.
    void sendAndWait(const protocol::RunMove& move, const QString& reason);
    void showPause();

    client::RankedConnection& connection_;
    QString waitingFor_;
};

} // namespace orime
