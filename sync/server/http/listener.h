#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "sync/server/http/certificate.h"
#include "sync/server/http/message.h"

namespace orime::server {

struct ListenOptions {
    std::string host;
    std::uint16_t port = 0;                 ///< 0: any that is free
    std::optional<Certificate> certificate; ///< none: plain HTTP
    std::string proxy;                      ///< the one address whose X-Forwarded-For is believed
    std::chrono::seconds deadline{10};      ///< for a handshake, for a request, and for taking an answer
};

/// HTTP/1.1 on one thread. It holds every request to the limits of size and time before the handler sees it.
class Listener {
public:
    /// Binds the port. Throws InputError.
    explicit Listener(const ListenOptions& options);

    /// Every Reply must be gone by now.
    ~Listener();

    std::uint16_t port() const;

    /// Serves until SIGINT or SIGTERM.
    void run(Handler handler);

private:
    class Acceptor;
    std::unique_ptr<Acceptor> acceptor_;
};

} // namespace orime::server
