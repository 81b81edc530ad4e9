#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <set>

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ssl/context.hpp>

#include "sync/server/http/message.h"

// For the listener alone.
namespace orime::server {

class Connection;

/// What the connections to one port share. It must outlive them.
struct Site {
    boost::asio::ssl::context tls{boost::asio::ssl::context::tls_server};
    bool isSecure = false;
    std::optional<boost::asio::ip::address> proxy;
    std::chrono::seconds deadline{};
    Handler handler;
    std::set<Connection*> connections;
    std::size_t unanswered = 0; ///< requests that the handler has, or whose answers are being written
    bool isClosing = false;     ///< each answer now ends its connection
};

/// An IPv4 address as itself, though it came to an IPv6 socket.
boost::asio::ip::address unmapped(const boost::asio::ip::address& address);

/// Speaks HTTP/1.1 on the socket until it closes, or breaks a limit of size or time.
void serveConnection(boost::asio::ip::tcp::socket socket, Site& site);

/// Takes leave of each connection that is between requests.
void closeIdleConnections(const Site& site);

} // namespace orime::server
