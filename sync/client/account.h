#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "sync/client/address.h"
#include "sync/client/named_log.h"
#include "sync/protocol/answers.h"
#include "sync/protocol/crypto.h"

namespace orime::client {

/// Who the player is to one server.
struct Membership {
    Address address;
    protocol::SigningKey key;
    protocol::Session session; ///< empty until the server has answered a join
    std::string credential;
    std::set<QString> receipt; ///< the names of the logs that the server had judged when it gave that
    protocol::ServerInfo server;
    std::string joinCode; ///< as the player gave it, for invitations; usually empty
};

/// The player's key for one "host:port".
struct ServerKey {
    QString origin;
    protocol::SigningKey key;
    QByteArray fingerprint; ///< the server's; empty until one that has it has answered
};

/// All that the client must not lose. No key is ever written over.
struct Account {
    std::vector<ServerKey> keys; ///< the latest first, so the first for an origin is the one in use
    std::optional<Membership> membership;
    std::map<QString, NamedLog> unsent;      ///< by name
    std::map<QString, std::string> refusals; ///< by a log's name, the problem that refused it

    /// Null if there is none for that host and port.
    const ServerKey* keyFor(const Address& address) const;

    /// The key with which the player joined the server of that fingerprint under another name. Null if there
    /// is none, or if they have joined it at this very address.
    const ServerKey* formerKey(const Address& address) const;

    /// Puts it first. An earlier key for its origin stays behind it.
    void useKey(const ServerKey& key);

    /// Under every name of its server.
    void removeKey(const protocol::SigningKey& key);

    /// The logs and refusals go too, unless the new membership is the same player's.
    void setMembership(std::optional<Membership> next);

    /// Whether the other has a key or a membership that this one has not.
    bool lacksIdentityOf(const Account& other) const;

    /// This account with the other's keys behind its own, and the other's membership if it has none.
    Account backedBy(const Account& other) const;
};

/// Where an account is kept. The client is handed one, and keeps no files but its cache.
class AccountStore {
public:
    virtual ~AccountStore() = default;

    virtual const Account& account() const = 0;

    /// It shows in account() at once, and reaches the disk later.
    virtual void save(Account account) = 0;

    /// Waits for the disk. True if all that was saved is on it.
    virtual bool flush() = 0;

    template <typename Change>
    void change(const Change& apply) {
        Account changed = account();
        apply(changed);
        save(std::move(changed));
    }
};

} // namespace orime::client
