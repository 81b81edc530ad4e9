#pragma once

#include <deque>
#include <optional>

#include "sync/client/link.h"
#include "sync/client/retry.h"
#include "sync/protocol/requests.h"

namespace orime::client {

/// Ranked play's line to the server. Moves queue here and go one at a time, so the board need not wait for
/// them.
class RankedConnection : public QObject {
    Q_OBJECT

public:
    explicit RankedConnection(Link& link);

    const Link& link() const { return link_; }

    /// Asks for the state, unless an answer is on its way already. settled() follows.
    void refresh();

    /// There must be a state().
    void send(const protocol::RunMove& move);

    /// The server's latest word. Moves that are still queued are not in it.
    const std::optional<protocol::RunState>& state() const { return state_; }

    bool isSettled() const { return !isBusy_; }

    /// Why the connection is being tried again; empty while it works.
    const QString& trouble() const { return trouble_; }

signals:
    /// Nothing is queued, so state() is the truth. After a 409 or a refusal it may not be what the board
    /// shows.
    void settled();

    /// Something is on its way to the server.
    void unsettled();

    void troubleChanged();

    /// It follows settled() once a deal has used up the open puzzle, if the server tells that one's solution.
    void skipped(const orime::Puzzle& puzzle);

private:
    void transmit();
    void receive(bool wasMove, const Answer& answer);
    void setTrouble(const QString& trouble);

    Link& link_;
    std::optional<protocol::RunState> state_;
    std::deque<protocol::RunMove> queue_; ///< the first is in flight
    bool isBusy_ = false;
    QString trouble_;
    Retry retry_{std::chrono::seconds(8)};
};

} // namespace orime::client
