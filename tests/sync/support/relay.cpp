#include "tests/sync/support/relay.h"

#include <memory>

#include <QTcpSocket>

namespace orime::test {
namespace {

/// More than the end of a TLS handshake, and less than any signed request.
constexpr qint64 kRequestBytes = 250;

} // namespace

Relay::Relay(quint16 serverPort) : serverPort_(serverPort) {
    listen(QHostAddress::LocalHost);
    connect(this, &QTcpServer::newConnection, this, [this] { pass(nextPendingConnection()); });
}

void Relay::set(Weather weather) {
    weather_ = weather;
    for (QTcpSocket* socket : findChildren<QTcpSocket*>()) {
        socket->abort();
    }
}

void Relay::pass(QTcpSocket* game) {
    if (weather_ == Weather::Down) {
        game->abort();
        return;
    }
    auto* server = new QTcpSocket(game);
    server->connectToHost(QHostAddress::LocalHost, serverPort_);
    const auto sinceHello = std::make_shared<qint64>(-1);
    connect(game, &QTcpSocket::readyRead, server, [=] {
        const qint64 bytes = server->write(game->readAll());
        *sinceHello += *sinceHello < 0 ? 0 : bytes;
    });
    connect(server, &QTcpSocket::readyRead, game, [=, this] {
        *sinceHello = std::max<qint64>(*sinceHello, 0);
        const QByteArray bytes = server->readAll();
        if (weather_ == Weather::Fine || *sinceHello < kRequestBytes) {
            game->write(bytes);
        }
    });
    connect(game, &QTcpSocket::disconnected, server, &QTcpSocket::disconnectFromHost);
    connect(server, &QTcpSocket::errorOccurred, game, &QTcpSocket::disconnectFromHost); // a close is one too
}

} // namespace orime::test
