#pragma once

#include <optional>
#include <string>

#include "sync/client/address.h"
#include "sync/protocol/names.h"

namespace orime::client {

/// All that it takes to join a group, from a game that has joined nothing yet.
struct Invitation {
    /// Nothing longer is searched for one.
    static constexpr qsizetype kLongestMessage = qsizetype{64} << 10;

    Address address;
    protocol::GroupCode code;
    std::string joinCode;  ///< the server's; empty if it needs none, or it is left out
    std::string groupName; ///< only the sender's word for it; empty if it is left out

    /// Such as `orime:group/example.org:8443/sha256=…/join=…/K7M2Q9XBAD/name=…/`. Of what it takes to join,
    /// the group's code comes last, so that a link which has lost any of that is no link at all.
    QString link() const;

    /// A JSON object with the link as `invitation`.
    QByteArray file() const;

    /// The first invitation in a message, which may have broken it into lines, or that of such a file.
    /// Nothing if there is none. Throws InputError, translated, for one that is damaged.
    static std::optional<Invitation> find(const QString& text);

    Q_DECLARE_TR_FUNCTIONS(orime::client::Invitation)
};

} // namespace orime::client
