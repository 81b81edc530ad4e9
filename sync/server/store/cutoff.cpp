#include "sync/server/store/cutoff.h"

#include <QSqlDriver>
#include <QVariant>

#include <fcntl.h>
#include <libpq-fe.h>
#include <sys/socket.h>
#include <unistd.h>

#include "sync/server/store/database.h"

namespace orime::server {
namespace {

int copyOfSocket(const QSqlDatabase& connection) {
    const QVariant handle = connection.driver()->handle();
    const int copy = fcntl(PQsocket(*static_cast<PGconn* const*>(handle.constData())), F_DUPFD_CLOEXEC, 0);
    if (copy < 0) {
        throw DatabaseError("no file descriptor is left");
    }
    return copy;
}

} // namespace

Cutoff::Cutoff(const QSqlDatabase& connection, Watchdog::Clock::duration limit)
    : socket_(copyOfSocket(connection)),
      watchdog_(std::in_place, limit, [this] { shutdown(socket_, SHUT_RDWR); }) {}

Cutoff::~Cutoff() {
    watchdog_.reset();
    close(socket_);
}

} // namespace orime::server
