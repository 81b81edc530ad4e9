#pragma once

#include <optional>

#include "sync/server/store/watchdog.h"

namespace orime::server {

/// Cuts an open connection to PostgreSQL if one call on it takes too long. libpq has no such limit, a frozen
/// database enforces none of its own, and its kernel keeps TCP alive.
class Cutoff {
public:
    Cutoff(int socket, Watchdog::Clock::duration limit);
    ~Cutoff();

    /// Round each call.
    void begin() { watchdog_->arm(); }
    void end() { watchdog_->disarm(); }

    /// Every call on the connection fails at once from now on.
    void cutNow() const;

private:
    int socket_; ///< a copy, since libpq may close its own at any time, and the number be given to another
    std::optional<Watchdog> watchdog_;
};

} // namespace orime::server
