#include "sync/server/store/cutoff.h"

#include <fcntl.h>
#include <sys/socket.h>
#include <unistd.h>

#include "sync/server/store/database.h"

namespace orime::server {
namespace {

int copyOfSocket(int socket) {
    const int copy = fcntl(socket, F_DUPFD_CLOEXEC, 0);
    if (copy < 0) {
        throw DatabaseError("no file descriptor is left");
    }
    return copy;
}

} // namespace

Cutoff::Cutoff(int socket, Watchdog::Clock::duration limit)
    : socket_(copyOfSocket(socket)), watchdog_(std::in_place, limit, [this] { cutNow(); }) {}

Cutoff::~Cutoff() {
    watchdog_.reset();
    close(socket_);
}

void Cutoff::cutNow() const {
    shutdown(socket_, SHUT_RDWR);
}

} // namespace orime::server
