#include "tests/sync/support/wire.h"

#include <stdexcept>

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

Wire::Wire(const ServerProcess& server) {
    if (server.address().startsWith("http:")) {
        socket_.connectToHost("127.0.0.1", server.port());
        socket_.waitForConnected();
        return;
    }
    socket_.setPeerVerifyMode(QSslSocket::VerifyNone);
    socket_.connectToHostEncrypted("127.0.0.1", server.port());
    if (!socket_.waitForEncrypted()) {
        throw std::runtime_error(socket_.errorString().toStdString());
    }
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
    const int length = http.status == 204 ? 0 : std::stoi(http.headers.at("content-length"));
    while (socket_.bytesAvailable() < length && socket_.waitForReadyRead()) {
    }
    http.body = socket_.read(length).toStdString();
    return http;
}

Http Wire::exchange(const std::string& bytes) {
    send(bytes);
    return receive();
}

} // namespace orime::test
