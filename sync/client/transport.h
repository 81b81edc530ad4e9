#pragma once

#include <string>

#include <QObject>

#include "sync/client/address.h"
#include "sync/client/answer.h"

class QNetworkAccessManager;
class QNetworkReply;

namespace orime::client {

struct Outgoing {
    std::string target;
    std::string body; ///< empty for a GET
    std::string signature;
    std::string credential;
};

/// HTTPS to one server. Nothing of the network is set up before the first request, and no byte of a request
/// is sent to a server whose certificate is not the right one.
class Transport : public QObject {
    Q_OBJECT

public:
    explicit Transport(Address address) : address_(std::move(address)) {}
    ~Transport() override;

    /// `done` is called once, later, unless the context or the transport is gone by then.
    void send(const Outgoing& outgoing, QObject* context, OnAnswer done);

private:
    void guard(QNetworkReply* reply) const;
    Answer answerOf(QNetworkReply& reply) const;
    static QString whyUnreached(const QNetworkReply& reply);

    Address address_;
    QNetworkAccessManager* network_ = nullptr;
};

} // namespace orime::client
