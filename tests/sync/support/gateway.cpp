#include "tests/sync/support/gateway.h"

#include <QRegularExpression>
#include <QSslKey>

namespace orime::test {
namespace {

void answerWith(QTcpSocket& game, Http http) {
    if (http.status == 0) {
        game.abort();
        return;
    }
    http.headers["content-length"] = std::to_string(http.body.size());
    std::string bytes = "HTTP/1.1 " + std::to_string(http.status) + " Answer\r\n";
    for (const auto& [name, value] : http.headers) {
        bytes += name + ": " + value + "\r\n";
    }
    game.write(QByteArray::fromStdString(bytes + "\r\n" + http.body));
}

} // namespace

Gateway::Gateway(const ServerProcess& server) : server_(server), wire_(server) {
    QSslConfiguration tls = QSslConfiguration::defaultConfiguration();
    tls.setLocalCertificate(wire_.certificate());
    tls.setPrivateKey(QSslKey(QByteArray::fromStdString(bytesOf(server.file("key.pem"))), QSsl::Ec));
    tls.setPeerVerifyMode(QSslSocket::VerifyNone);
    setSslConfiguration(tls);
    listen(QHostAddress::LocalHost);
    connect(this, &QTcpServer::pendingConnectionAvailable, this, [this] {
        QTcpSocket* game = nextPendingConnection();
        connect(game, &QTcpSocket::readyRead, this, [this, game] { receive(game); });
    });
}

Http Gateway::forward(const Asked& asked) {
    Http answer = wire_.exchange(asked.bytes);
    if (answer.status == 0 && wire_.reconnect()) {
        answer = wire_.exchange(asked.bytes);
    }
    return answer.status == 0 ? page(502) : answer;
}

void Gateway::release() {
    for (const auto& [game, asked] : std::exchange(held_, {})) {
        const Http answer = forward(asked);
        if (game) {
            answerWith(*game, answer);
        }
    }
}

void Gateway::receive(QTcpSocket* game) {
    static const QRegularExpression length(R"(content-length: (\d+))",
                                           QRegularExpression::CaseInsensitiveOption);
    const QByteArray arrived = game->peek(game->bytesAvailable());
    const qsizetype headEnd = arrived.indexOf("\r\n\r\n");
    const qsizetype bodySize = length.match(QString::fromLatin1(arrived.left(headEnd))).captured(1).toInt();
    if (headEnd < 0 || arrived.size() < headEnd + 4 + bodySize) {
        return;
    }
    const Asked asked{arrived.left(arrived.indexOf(" HTTP/")).toStdString(),
                      arrived.right(bodySize).toStdString(), game->readAll().toStdString()};
    seen_.push_back(asked);
    if (const std::optional<Http> answer = rule_ ? rule_(asked) : forward(asked)) {
        answerWith(*game, *answer);
    } else {
        held_.emplace_back(game, asked);
    }
}

} // namespace orime::test
