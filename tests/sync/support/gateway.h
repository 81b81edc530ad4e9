#pragma once

#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <QPointer>
#include <QSslServer>

#include "tests/sync/support/wire.h"

namespace orime::test {

/// A reverse proxy on loopback that holds the server's own certificate, so that a test can read, answer and
/// rewrite requests. It runs in the event loop.
class Gateway : public QSslServer {
public:
    struct Asked {
        std::string line; ///< such as "POST /v1/logs"
        std::string body;
        std::string bytes;
    };

    /// Gives the answer. A status of 0 cuts the connection, and nothing holds the request until release().
    using Rule = std::function<std::optional<Http>(const Asked&)>;

    explicit Gateway(const ServerProcess& server);

    QString address() const { return server_.addressVia(serverPort()); }

    /// With none, every request is forwarded.
    void setRule(Rule rule) { rule_ = std::move(rule); }

    /// The server's answer; 502 while it is down.
    Http forward(const Asked& asked);

    bool isHolding() const { return !held_.empty(); }

    /// Forwards what is held, whether or not its sender still waits.
    void release();

    /// Every request since the last call.
    std::vector<Asked> takeSeen() { return std::exchange(seen_, {}); }

    /// A proxy's own error page.
    static Http page(int status) { return {status, {}, "<html><body>Not from Orime</body></html>"}; }

private:
    void receive(QTcpSocket* game);

    const ServerProcess& server_;
    Wire wire_;
    Rule rule_;
    std::vector<Asked> seen_;
    std::vector<std::pair<QPointer<QTcpSocket>, Asked>> held_;
};

} // namespace orime::test
