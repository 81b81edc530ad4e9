#pragma once

#include <string_view>

#include "sync/client/identity.h"
#include "sync/client/transport.h"

namespace orime::client {

/// One player's requests to one server: signed as they are sent, and sent once more with a new credential
/// after a 401. Each `done` is called once, later, unless its context or the link is gone by then.
class Link : public QObject {
    Q_OBJECT

public:
    explicit Link(Membership membership);

    const Membership& membership() const { return membership_; }

    /// A GET if the body is empty.
    void send(std::string_view target, const std::string& body, QObject* context, const OnAnswer& done);

    /// Joins, or renews if there is a player already. `done` is told whether that worked.
    void openSession(QObject* context, const std::function<void(bool, const Answer&)>& done);

signals:
    void sessionOpened();

    /// The server does not know the player, who must be asked before joining anew.
    void forgotten();

private:
    void sendOnce(std::string_view target, const std::string& body, QObject* context, const OnAnswer& done);

    Membership membership_;
    Transport transport_;
};

} // namespace orime::client
