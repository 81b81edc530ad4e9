#pragma once

#include <QProcess>
#include <QTemporaryDir>

namespace orime::test {

/// A new PostgreSQL cluster on loopback. It asks for a password, which it puts in PGPASSWORD.
class Postgres {
public:
    static constexpr auto kPassword = "paper's cut";

    Postgres();
    ~Postgres();

    /// With no checkpoint, so that the next start must recover from the log.
    void crash();

    void start();

    QString url() const { return QString("postgresql://orime@127.0.0.1:%1/postgres").arg(port_); }
    QString folder() const { return folder_.filePath("data"); }

private:
    QTemporaryDir folder_;
    quint16 port_;
    QProcess process_;
};

} // namespace orime::test
