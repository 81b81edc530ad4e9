#pragma once

#include <map>
#include <string>

#include <QSslSocket>
#include <QUrl>

#include <nlohmann/json.hpp>

#include "tests/sync/support/server_process.h"

namespace orime::test {

using Headers = std::map<std::string, std::string>;

struct Http {
    int status = 0;  ///< 0 if the connection closed first
    Headers headers; ///< by their names in lower case
    std::string body;

    nlohmann::json json() const { return nlohmann::json::parse(body); }

    /// Such as "201", or "401 bad-signature".
    std::string verdict() const;
};

/// A request's bytes: a POST if there is a body.
std::string requestOf(const std::string& target, const std::string& body = {}, const Headers& headers = {});

/// One blocking connection to a test's server, byte for byte. It shares no code with the game's client.
class Wire {
public:
    explicit Wire(const ServerProcess& server);

    /// One that outlasts faults: it connects and sends again until the answer is no 5xx.
    explicit Wire(const QString& address) : address_(address), insists_(true) {}

    bool reconnect();

    void send(const std::string& bytes);

    /// Waits until they have left; false if the connection closes first.
    bool sendWhole(const std::string& bytes);

    /// False if it stays open.
    bool awaitClose() { return socket_.waitForDisconnected(2 * kPatienceMs); }

    Http receive();
    Http exchange(const std::string& bytes);
    Http get(const std::string& target) { return exchange(requestOf(target)); }

    int retries() const { return retries_; }
    QSslCertificate certificate() const { return socket_.peerCertificate(); }

private:
    QUrl address_;
    bool insists_ = false;
    int retries_ = 0;
    QSslSocket socket_;
};

} // namespace orime::test
