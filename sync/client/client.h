#pragma once

#include <cstdint>
#include <functional>
#include <memory>

#include "sync/client/groups.h"
#include "sync/client/outbox.h"
#include "sync/client/ranked_connection.h"
#include "sync/client/rankings.h"
#include "sync/client/sets.h"

namespace orime::client {

/// All that the game does with the server that it has joined.
struct Joined {
    /// The store must hold a membership.
    Joined(AccountStore& store, const QString& cacheFolder, const History& history);

    Link link;
    Outbox outbox;
    Rankings rankings;
    RankedConnection ranked;
    Groups groups;
    Sets sets;
    bool isForgotten = false; ///< the server no longer knows the player
};

/// Who to be on a server that the player has joined before under another name.
enum class JoinAs : std::uint8_t { Unasked, SamePlayer, NewPlayer };

/// The game's side of sync. Until the player joins, it does nothing at all.
class Client : public QObject {
    Q_OBJECT

public:
    /// The folder is for copies of rankings and groups.
    Client(AccountStore& store, QString cacheFolder);

    /// The address that a packager set when building, to offer to the player; usually empty.
    static QString defaultServer();

    /// What the server is to hold, beside the logs that are added to the outbox.
    void setHistory(History history) { history_ = std::move(history); }

    /// Null unless the player has joined. It is deleted just after membershipEnding().
    Joined* joined() const { return joined_.get(); }

    /// Null unless one of the player's groups has it. It is good until setsChanged().
    const GroupSet* findSet(const std::string& id) const {
        return joined_ ? joined_->sets.find(id) : nullptr;
    }

    /// The "host:port" under which the player has joined the server with that address's fingerprint, if that
    /// was another; else empty.
    QString formerOrigin(const QString& address) const;

    /// The address as it was pasted, in place of any other server. Nothing changes if it fails, or if the
    /// context goes first. It fails if there is a formerOrigin() and the player was not asked.
    void join(const QString& address, QObject* context, const Done& done, JoinAs as = JoinAs::Unasked,
              const QString& joinCode = {});

    /// The server at that address has just refused a join for want of its join code.
    bool needsJoinCode(const QString& address) const;

    /// The player has joined that server, under this or another name, and it still knows them.
    bool isOn(const Address& address) const;

    /// Joins the group, which is then the chosen one, and unless isOn() its server too, in place of any
    /// other. If the group does not take the player, nothing changes here, and no result is sent.
    void accept(const Invitation& invitation, const QString& nickname, QObject* context, const Done& done);

    /// Has the server erase the player, and then forgets the server and the key. Until the server confirms
    /// it, nothing changes. If the context goes before the server has been told, it is not told.
    void leave(QObject* context, const Done& done);

    /// Stops using the server without telling it. The key stays, so joining again finds the same player.
    void abandon();

    /// Starts afresh from the store, as it must when something else has changed the account there.
    void reload();

signals:
    /// Whatever uses joined() must let go of it.
    void membershipEnding();

    /// A join has worked, and there may be a new key.
    void serverJoined();

    /// The membership, the outbox or isForgotten has changed.
    void statusChanged();

    /// The player has other sets, or another membership.
    void setsChanged();

    /// The owner of the group with that name has removed the player.
    void removedFromGroup(const QString& name);

private:
    /// A link that lasts no longer than the context. Throws InputError, translated.
    Link* linkTo(const Address& server, JoinAs as, const std::string& joinCode, QObject* context);
    /// Asks what the server offers, and opens a session.
    void introduce(Link& link, const Done& done);
    protocol::SigningKey keyToJoin(const Address& server, JoinAs as);

    void adopt(const Membership& membership);
    void forget(const protocol::SigningKey& key);
    void watch(Joined& joined);
    void saveMembership();

    AccountStore& store_;
    QString cacheFolder_;
    History history_;
    std::unique_ptr<Joined> joined_;
    QString originThatNeedsCode_;
};

} // namespace orime::client
