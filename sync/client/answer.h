#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <string>

#include <QCoreApplication>

#include "geometry/input_error.h"
#include "sync/protocol/problem.h"

namespace orime::client {

/// What came of one request.
struct Answer {
    int status = 0; ///< 0 if no whole answer arrived
    std::string body;
    std::string credential; ///< from a Set-Cookie
    std::chrono::seconds retryAfter{};
    QString failure; ///< why no answer arrived

    bool isOk() const { return status >= 200 && status < 300; }
    /// For a request that is answered with no body. No other success will do: a 200 may be a proxy's page.
    bool isNoContent() const { return status == 204; }

    bool is(protocol::Code code) const;

    /// The server has judged the request itself, and sending it again would change nothing. Only its own
    /// problem body says so: a bare status may be a proxy's.
    bool isFinalRefusal() const;

    /// The server is out of reach or busy, so any other request would fail too.
    bool isOutage() const;

    /// Why this is not what was hoped for, for the player, as plain text.
    QString reason() const;

    /// The message in a success or a 409; nothing if it is neither, or holds no such message.
    template <typename Message>
    std::optional<Message> read() const {
        try {
            return isOk() || is(protocol::Code::StaleRevision) ? std::optional(Message::parse(body))
                                                               : std::nullopt;
        } catch (const InputError&) {
            return std::nullopt;
        }
    }

    Q_DECLARE_TR_FUNCTIONS(orime::client::Answer)
};

using OnAnswer = std::function<void(const Answer&)>;

/// Is told why it failed, as plain text; nothing if it worked. It is not called if its context is gone.
using Done = std::function<void(const QString& trouble)>;

} // namespace orime::client
