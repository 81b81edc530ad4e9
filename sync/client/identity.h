#pragma once

#include <functional>
#include <optional>
#include <set>
#include <string>

#include <QStringList>

#include "sync/client/address.h"
#include "sync/protocol/answers.h"
#include "sync/protocol/crypto.h"

namespace orime::client {

/// Who the player is to one server.
struct Membership {
    Address address;
    protocol::SigningKey key;
    protocol::Session session; ///< empty until the server has answered a join
    std::string credential;
    std::set<QString>
        receipt; ///< the names of the logs that the server had judged when it gave that credential
    protocol::ServerInfo server = protocol::ServerInfo::released();
    std::string joinCode; ///< as the player gave it, for invitations; usually empty
};

/// The key with which the player joined the same server under another name.
struct FormerKey {
    QString origin;
    protocol::SigningKey key;
};

/// Puts a missing file of the folder, such as "keys/a.json", back from a backup. False if it cannot.
using Recover = std::function<bool(const QString& name)>;

/// The keys, and the one membership, in their folder; see docs/protocol.md. No key is ever written over.
class Identity {
    Q_DECLARE_TR_FUNCTIONS(orime::client::Identity)

public:
    explicit Identity(QString folder) : folder_(std::move(folder)) {}

    /// Nothing if the player has not joined, or the membership or its key cannot be read.
    std::optional<Membership> membership() const;

    /// Sets damaged files aside, and tries to recover them. Gives what the player should be told.
    QStringList repair(const Recover& recover) const;

    /// The key for that host and port, made and saved if there is none. Throws InputError, translated.
    protocol::SigningKey keyFor(const Address& address) const;

    /// Nothing if the player has joined at that very address, or nowhere with its fingerprint.
    std::optional<FormerKey> formerKey(const Address& address) const;

    /// Keeps the key for that host and port, with the fingerprint. False if it failed.
    bool saveKey(const Address& address, const protocol::SigningKey& key) const;

    /// False if it failed.
    bool save(const Membership& membership) const;

    void removeMembership() const;

    /// Under every name of its server.
    void removeKey(const protocol::SigningKey& key) const;

private:
    QString repairFile(const QString& name, const Recover& recover) const;
    bool isSound(const QString& name) const;
    QStringList keyNames() const;
    QString pathOf(const QString& name) const;

    QString folder_;
};

} // namespace orime::client
