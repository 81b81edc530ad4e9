#pragma once

#include <string_view>

#include "sync/client/account.h"
#include "sync/client/transport.h"

namespace orime::client {

/// One player's requests to one server: signed as they are sent, and sent once more with a new credential
/// after a 401. Each `done` is called once, later, unless its context or the link is gone by then.
class Link : public QObject {
    Q_OBJECT

public:
    /// Is told whether the server has given or confirmed a credential.
    using OnSession = std::function<void(bool isGood, const Answer&)>;

    explicit Link(Membership membership);

    const Membership& membership() const { return membership_; }

    /// By the server's last word.
    bool offers(Mode mode) const { return membership_.server.modes.contains(mode); }

    /// "Class 7b (example.org:8443)", or only the host and port of a server with no title.
    QString serverName() const;

    /// A GET if the body is empty.
    void send(std::string_view target, const std::string& body, QObject* context, const OnAnswer& done);

    /// Asks what the server offers. If it does not say, its last word stands.
    void askServer(QObject* context, const OnAnswer& done);

    /// Asks whether the credential is good, and replaces it if it is not.
    void checkCredential(QObject* context, const OnSession& done);

    /// Joins, or replaces a credential that the server has refused.
    void openSession(QObject* context, const OnSession& done);

    /// Takes a new credential, to stand for these logs; see Outbox.
    void takeReceipt(std::set<QString> logs, QObject* context, const OnSession& done);

    void strikeFromReceipt(const std::function<bool(const QString&)>& isVoid);

signals:
    /// There is a new credential.
    void sessionOpened();

    /// It replaces one that the server refused, so the receipt is empty.
    void credentialLost();

    /// The credential stands for fewer logs than it did.
    void receiptShortened();

    /// The server offers something else than it did.
    void offerChanged();

    /// The server has answered after an outage.
    void reconnected();

    /// The server does not know the player, who must be asked before joining anew.
    void forgotten();

private:
    void sendOnce(std::string_view target, const std::string& body, QObject* context, const OnAnswer& done);

    Membership membership_;
    Transport transport_;
    bool isCutOff_ = false;
};

} // namespace orime::client
