#pragma once

#include <functional>
#include <memory>

#include "sync/client/outbox.h"
#include "sync/client/ranked_connection.h"
#include "sync/client/rankings.h"

namespace orime::client {

/// All that the game does with the server that it has joined.
struct Joined {
    Joined(const QString& folder, Membership membership);

    Link link;
    Outbox outbox;
    Rankings rankings;
    RankedConnection ranked;
    bool isForgotten = false; ///< the server no longer knows the player
};

/// The game's side of sync, kept in one folder. Until the player joins, it does nothing at all.
class Client : public QObject {
    Q_OBJECT

public:
    /// Is told why it failed, as plain text; nothing if it worked. It is not called if its context is gone.
    using Done = std::function<void(const QString& trouble)>;

    explicit Client(QString folder);

    /// The address that a packager set when building, to offer to the player; usually empty.
    static QString defaultServer();

    /// Null unless the player has joined. It is deleted just after membershipEnding().
    Joined* joined() const { return joined_.get(); }

    /// The address as it was pasted, in place of any other server. Nothing changes if it fails, or if the
    /// context goes first.
    void join(const QString& address, QObject* context, const Done& done);

    /// Empties the outbox, has the server erase the player, and then forgets the server and the key. If the
    /// server does not confirm it, the player stays a member.
    void leave(QObject* context, const Done& done);

    /// Stops using the server without telling it. The key stays, so joining again finds the same player.
    void abandon();

    /// Reads the folder again, after a backup has been restored into it.
    void reload();

signals:
    /// Whatever uses joined() must let go of it.
    void membershipEnding();

    /// The membership, the outbox or isForgotten has changed.
    void statusChanged();

private:
    /// Gives the trouble, if any.
    QString adopt(const Membership& membership);
    void removeResults() const;

    QString folder_;
    Identity identity_;
    std::unique_ptr<Joined> joined_;
};

} // namespace orime::client
