#include "sync/client/transport.h"

#include <algorithm>

#include <QNetworkAccessManager>
#include <QNetworkCookie>
#include <QNetworkProxy>
#include <QNetworkReply>
#include <QTimer>

#include "sync/client/fingerprint.h"
#include "sync/protocol/constants.h"

namespace orime::client {
namespace {

/// For the whole exchange. Qt's own timeout measures only silence.
constexpr std::chrono::seconds kDeadline{15};
constexpr int kMaxRetrySeconds = 3600;

QNetworkRequest requestOf(const Address& address, const Outgoing& outgoing) {
    QNetworkRequest request(address.urlOf(outgoing.target));
    // A redirect would carry the credential elsewhere.
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    request.setAttribute(QNetworkRequest::CookieLoadControlAttribute, QNetworkRequest::Manual);
    request.setAttribute(QNetworkRequest::CookieSaveControlAttribute, QNetworkRequest::Manual);
    request.setAttribute(QNetworkRequest::Http2AllowedAttribute, false);
    request.setRawHeader("User-Agent", "Orime");
    request.setRawHeader("Accept-Language", "*"); // else Qt tells the server the player's locale
    request.setRawHeader("Accept-Encoding", "identity");
    if (!outgoing.credential.empty()) {
        request.setRawHeader(
            "Cookie", QByteArray::fromStdString(std::string(protocol::kCookiePrefix) + outgoing.credential));
    }
    if (!outgoing.body.empty()) {
        request.setRawHeader("Content-Type", "application/json");
        request.setRawHeader(protocol::kSignatureHeader, QByteArray::fromStdString(outgoing.signature));
    }
    if (!address.fingerprint().isEmpty()) {
        // With no authority to trust, every handshake stops at sslErrors, where the key is checked.
        QSslConfiguration tls = request.sslConfiguration();
        tls.setCaCertificates({});
        request.setSslConfiguration(tls);
    }
    return request;
}

bool hasKey(const QNetworkReply& reply, const QByteArray& fingerprint) {
    return fingerprintOf(reply.sslConfiguration().peerCertificate()) == fingerprint;
}

std::string credentialOf(const QNetworkReply& reply) {
    for (const auto& cookie : reply.header(QNetworkRequest::SetCookieHeader).value<QList<QNetworkCookie>>()) {
        if (cookie.name().toStdString() + '=' == protocol::kCookiePrefix) {
            return cookie.value().toStdString();
        }
    }
    return {};
}

} // namespace

Transport::~Transport() {
    // A reply that is deleted says that it has finished, to callbacks that would use this transport.
    for (QNetworkReply* reply : findChildren<QNetworkReply*>()) {
        disconnect(reply, &QNetworkReply::finished, nullptr, nullptr);
    }
}

void Transport::send(const Outgoing& outgoing, QObject* context, OnAnswer done) {
    if (network_ == nullptr) {
        network_ = new QNetworkAccessManager(this);
        network_->setAutoDeleteReplies(true);
    }
    const QNetworkRequest request = requestOf(address_, outgoing);
    QNetworkReply* reply = outgoing.body.empty()
                               ? network_->get(request)
                               : network_->post(request, QByteArray::fromStdString(outgoing.body));
    guard(reply);
    connect(reply, &QNetworkReply::finished, context,
            [this, reply, done = std::move(done)] { done(answerOf(*reply)); });
}

void Transport::guard(QNetworkReply* reply) const {
    QTimer::singleShot(kDeadline, reply, &QNetworkReply::abort);
    connect(reply, &QNetworkReply::readyRead, reply, [reply] {
        if (reply->bytesAvailable() > protocol::kMaxAnswerBytes) {
            reply->abort();
        }
    });
    const QByteArray& pinned = address_.fingerprint();
    if (pinned.isEmpty()) {
        return;
    }
    connect(reply, &QNetworkReply::sslErrors, reply, [reply, pinned](const QList<QSslError>& errors) {
        // The key stands in place of authority, name and expiry.
        if (hasKey(*reply, pinned)) {
            reply->ignoreSslErrors(errors);
        }
    });
    // For a TLS backend that trusts the system's authorities whatever it is told.
    connect(reply, &QNetworkReply::encrypted, reply, [reply, pinned] {
        if (!hasKey(*reply, pinned)) {
            reply->abort();
        }
    });
}

Answer Transport::answerOf(QNetworkReply& reply) const {
    const QNetworkReply::NetworkError error = reply.error();
    if (error == QNetworkReply::SslHandshakeFailedError) {
        if (reply.sslConfiguration().peerCertificate().isNull()) {
            return {.failure = tr("No secure connection to the server can be made, so nothing was sent.")};
        }
        return {.failure =
                    address_.fingerprint().isEmpty()
                        ? tr("The server’s certificate cannot be trusted, so nothing was sent. "
                             "Is the end of the address missing?")
                        : tr("The server’s certificate is not the one in the address, so nothing was sent.")};
    }
    const int status = reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    const bool isCutOff = error != QNetworkReply::NoError && error <= QNetworkReply::UnknownProxyError;
    if (status == 0 || isCutOff) {
        return {.failure = whyUnreached(reply)};
    }
    return {status, reply.readAll().toStdString(), credentialOf(reply),
            std::chrono::seconds(std::clamp(reply.rawHeader("Retry-After").toInt(), 0, kMaxRetrySeconds))};
}

/// Qt reports most of a proxy's refusals as errors of the socket, so the error does not tell if there is one.
QString Transport::whyUnreached(const QNetworkReply& reply) {
    const QNetworkProxy proxy = QNetworkProxyFactory::proxyForQuery(QNetworkProxyQuery(reply.url())).value(0);
    const QString name = QString("%1:%2").arg(proxy.hostName()).arg(proxy.port());
    if (reply.error() == QNetworkReply::ProxyAuthenticationRequiredError && !proxy.hostName().isEmpty()) {
        return tr("The proxy %1 asks for a name and password.").arg(name);
    }
    return proxy.hostName().isEmpty() ? tr("The server cannot be reached.")
                                      : tr("The server cannot be reached through the proxy %1.").arg(name);
}

} // namespace orime::client
