#pragma once

#include <optional>
#include <string>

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
};

/// The keys, and the one membership, in their folder; see docs/protocol.md.
class Identity {
    Q_DECLARE_TR_FUNCTIONS(orime::client::Identity)

public:
    explicit Identity(QString folder) : folder_(std::move(folder)) {}

    /// Nothing if the player has not joined, or the membership or its key cannot be read.
    std::optional<Membership> membership() const;

    /// The key for that host and port, made and saved if there is none. Throws InputError, translated.
    protocol::SigningKey keyFor(const Address& address) const;

    /// False if it failed.
    bool save(const Membership& membership) const;

    void removeMembership() const;
    void removeKey(const Address& address) const;

private:
    QString membershipFile() const;
    QString keyFile(const Address& address) const;

    QString folder_;
};

} // namespace orime::client
