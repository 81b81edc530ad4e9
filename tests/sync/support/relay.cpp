#include "tests/sync/support/relay.h"

#include <memory>

#include <QTcpSocket>

namespace orime::test {
namespace {

/// More than the end of a TLS handshake and a GET, and less than any signed request.
constexpr qint64 kSignedRequestBytes = 380;

} // namespace

Relay::Relay(quint16 serverPort) : serverPort_(serverPort) {
    listen(QHostAddress::LocalHost);
    connect(this, &QTcpServer::newConnection, this, [this] {
        proxyStatus_ ? answerConnect(nextPendingConnection()) : pass(nextPendingConnection());
    });
}

void Relay::set(Weather weather) {
    weather_ = weather;
    for (QTcpSocket* socket : findChildren<QTcpSocket*>()) {
        socket->abort();
    }
}

void Relay::answerConnect(QTcpSocket* game) {
    connect(game, &QTcpSocket::readyRead, this, [this, game] {
        if (!game->peek(game->bytesAvailable()).endsWith("\r\n\r\n")) {
            return;
        }
        game->readAll();
        game->write("HTTP/1.1 " + QByteArray::number(*proxyStatus_) +
                    " Answer\r\nProxy-Authenticate: Basic realm=\"test\"\r\nContent-Length: 0\r\n\r\n");
        if (proxyStatus_ == 200) {
            disconnect(game, &QTcpSocket::readyRead, this, nullptr);
            pass(game);
        }
    });
}

void Relay::pass(QTcpSocket* game) {
    if (weather_ == Weather::Down) {
        game->abort();
        return;
    }
    auto* server = new QTcpSocket(game);
    server->connectToHost(QHostAddress::LocalHost, serverPort_);
    const auto unanswered = std::make_shared<qint64>(-1); // the game's bytes, not counting its hello
    connect(game, &QTcpSocket::readyRead, server, [=] {
        const qint64 bytes = server->write(game->readAll());
        *unanswered += *unanswered < 0 ? 0 : bytes;
    });
    connect(server, &QTcpSocket::readyRead, game, [=, this] {
        const QByteArray bytes = server->readAll();
        if (weather_ == Weather::Fine || *unanswered < kSignedRequestBytes) {
            game->write(bytes);
            *unanswered = 0;
        }
    });
    connect(game, &QTcpSocket::disconnected, server, &QTcpSocket::disconnectFromHost);
    connect(server, &QTcpSocket::errorOccurred, game, &QTcpSocket::disconnectFromHost); // a close is one too
}

} // namespace orime::test
