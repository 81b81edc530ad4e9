#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "sync/server/http/certificate.h"
#include "sync/server/http/message.h"

namespace orime::server {

/// After a signal to stop, how long clients have to take their last answers.
inline constexpr std::chrono::seconds kClosingTime = kAnswerTime + std::chrono::seconds(2);

struct ListenOptions {
    std::string host;
    std::uint16_t port = 0;                 ///< 0: any that is free
    std::optional<Certificate> certificate; ///< none: plain HTTP
    std::string proxy;                      ///< the one address whose X-Forwarded-For is believed
    std::chrono::seconds deadline{10};      ///< for a handshake, for a request, and for taking an answer
};

/// HTTP/1.1 on one thread. It holds every request to the limits of size and time before a handler sees it.
class Listener {
public:
    Listener();

    /// Every Reply must be gone by now.
    ~Listener();

    /// Binds a port, and gives its number. Throws InputError.
    std::uint16_t listen(const ListenOptions& options, Handler handler);

    /// For a handler to call.
    std::size_t connections() const;

    /// Serves until SIGINT or SIGTERM, and then answers the requests that it has taken. SIGHUP reads the
    /// certificates again.
    void run();

private:
    class Loop;
    std::unique_ptr<Loop> loop_;
};

} // namespace orime::server
