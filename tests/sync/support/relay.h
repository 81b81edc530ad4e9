#pragma once

#include <QTcpServer>

namespace orime::test {

/// A bad network between the game and a test's server, on loopback. It runs in the event loop.
class Relay : public QTcpServer {
public:
    enum class Weather : std::uint8_t { Fine, Down, LosesReplies };

    explicit Relay(quint16 serverPort);

    /// Also cuts whatever is open.
    void set(Weather weather);

private:
    void pass(QTcpSocket* game);

    quint16 serverPort_;
    Weather weather_ = Weather::Fine;
};

} // namespace orime::test
