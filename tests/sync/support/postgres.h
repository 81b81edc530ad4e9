#pragma once

#include <QProcess>
#include <QTemporaryDir>

#include "sync/server/store/location.h"

namespace orime::test {

/// A new PostgreSQL cluster on loopback. It asks for a password, which it puts in PGPASSWORD.
class Postgres {
public:
    static constexpr auto kPassword = "paper's cut";

    /// With a primary, it is a standby that follows that one.
    explicit Postgres(const Postgres* primary = nullptr);
    ~Postgres();

    /// With no checkpoint, so that the next start must recover from the log.
    void crash();

    void start();

    quint16 port() const { return port_; }
    int pid() const { return static_cast<int>(process_.processId()); }
    QString host() const { return QString("127.0.0.1:%1").arg(port_); }
    QString url() const { return "postgresql://orime@" + host() + "/postgres"; }
    server::Location location() const { return server::parsePostgresUrl(url().toStdString()); }

    /// It listens on a socket there too.
    QString socketFolder() const { return folder_.path(); }
    QString folder() const { return folder_.filePath("data"); }

private:
    QTemporaryDir folder_;
    quint16 port_;
    QProcess process_;
};

} // namespace orime::test
