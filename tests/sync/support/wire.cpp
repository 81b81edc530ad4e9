#include "tests/sync/support/wire.h"

#include <stdexcept>
#include <thread>

#include <QDeadlineTimer>

namespace orime::test {

std::string Http::verdict() const {
    return std::to_string(status) + (status >= 400 ? " " + json().at("code").get<std::string>() : "");
}

std::string requestOf(const std::string& target, const std::string& body, const Headers& headers) {
    std::string bytes = (body.empty() ? "GET " : "POST ") + target + " HTTP/1.1\r\nHost: localhost\r\n";
    for (const auto& [name, value] : headers) {
        bytes += name + ": " + value + "\r\n";
    }
    return bytes + "Content-Length: " + std::to_string(body.size()) + "\r\n\r\n" + body;
}

Wire::Wire(const ServerProcess& server) : address_(server.address()) {
    if (!reconnect()) {
        throw std::runtime_error(socket_.errorString().toStdString());
    }
}

bool Wire::reconnect() {
    socket_.abort();
    const auto port = static_cast<quint16>(address_.port());
    if (address_.scheme() == "http") {
        socket_.connectToHost("127.0.0.1", port);
        return socket_.waitForConnected();
    }
    socket_.setPeerVerifyMode(QSslSocket::QueryPeer);
    socket_.connectToHostEncrypted("127.0.0.1", port);
    return socket_.waitForEncrypted();
}

bool Wire::sendWhole(const std::string& bytes) {
    send(bytes);
    while (socket_.bytesToWrite() + socket_.encryptedBytesToWrite() > 0 && socket_.waitForBytesWritten()) {
    }
    return socket_.isEncrypted();
}

void Wire::send(const std::string& bytes) {
    socket_.write(QByteArray::fromStdString(bytes));
    socket_.flush();
}

Http Wire::receive() {
    Http http;
    for (QByteArray line; line != "\r\n";) {
        while (!socket_.canReadLine()) {
            if (!socket_.waitForReadyRead()) {
                return {};
            }
        }
        line = socket_.readLine();
        const qsizetype colon = line.indexOf(':');
        if (http.status == 0) {
            http.status = line.split(' ').value(1).toInt();
        } else if (colon > 0) {
            http.headers[line.left(colon).toLower().toStdString()] =
                line.mid(colon + 1).trimmed().toStdString();
        }
    }
    const int length =
        http.status == 100 || http.status == 204 ? 0 : std::stoi(http.headers.at("content-length"));
    while (socket_.bytesAvailable() < length) {
        if (!socket_.waitForReadyRead()) {
            return {};
        }
    }
    http.body = socket_.read(length).toStdString();
    return http;
}

Http Wire::exchange(const std::string& bytes) {
    for (const QDeadlineTimer patience(kPatienceMs); !patience.hasExpired(); ++retries_) {
        if (!insists_ || socket_.isEncrypted() || reconnect()) {
            send(bytes);
            Http answer = receive();
            if (!insists_ || (answer.status != 0 && answer.status < 500)) {
                return answer;
            }
        }
        socket_.abort();
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
    }
    throw std::runtime_error("the server never answered");
}

} // namespace orime::test
