#pragma once

#include <QProcess>
#include <QTemporaryDir>

namespace orime::test {

/// nginx on loopback, with the example in packaging/ fitted to two servers' ports.
class Nginx {
public:
    Nginx(quint16 firstServer, quint16 secondServer);
    ~Nginx();

    QString address() const { return QString("https://127.0.0.1:%1/").arg(port_); }

private:
    QTemporaryDir folder_;
    quint16 port_;
    QProcess process_;
};

} // namespace orime::test
