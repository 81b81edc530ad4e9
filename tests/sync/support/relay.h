#pragma once

#include <optional>

#include <QTcpServer>

namespace orime::test {

/// A bad network between the game and a test's server, on loopback. It runs in the event loop.
class Relay : public QTcpServer {
public:
    /// The replies that are lost are those to signed requests.
    enum class Weather : std::uint8_t { Fine, Down, LosesReplies };

    explicit Relay(quint16 serverPort);

    /// Also cuts whatever is open.
    void set(Weather weather);

    /// From now on it takes a CONNECT first, and answers with that status. Whatever host is asked for, a 200
    /// leads to the test's server.
    void actAsProxy(int status) { proxyStatus_ = status; }

private:
    void answerConnect(QTcpSocket* game);
    void pass(QTcpSocket* game);

    quint16 serverPort_;
    Weather weather_ = Weather::Fine;
    std::optional<int> proxyStatus_;
};

} // namespace orime::test
