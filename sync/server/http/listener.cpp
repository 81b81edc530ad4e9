#include "sync/server/http/listener.h"

#include <algorithm>
#include <csignal>
#include <deque>

#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <spdlog/spdlog.h>

#include "geometry/input_error.h"
#include "sync/server/http/connection.h"

namespace orime::server {
namespace {

namespace asio = boost::asio;
using namespace std::chrono_literals;
using asio::ip::tcp;
using Error = boost::system::error_code;

constexpr std::size_t kMaxConnections = 10'000;
constexpr auto kAcceptPause = 100ms;
constexpr auto kClosingPoll = 10ms;

/// Runs one step of setting up, and says which one failed.
template <typename Step>
void setUp(const std::string& what, Step step) {
    try {
        step();
    } catch (const boost::system::system_error& error) {
        throw InputError("cannot " + what + ": " + error.code().message());
    }
}

asio::ssl::context contextFor(const Certificate& files) {
    asio::ssl::context tls(asio::ssl::context::tls_server);
    SSL_CTX_set_min_proto_version(tls.native_handle(), TLS1_2_VERSION);
    setUp("use the certificate " + files.chain.string(),
          [&] { tls.use_certificate_chain_file(files.chain.string()); });
    setUp("use the key " + files.key.string(),
          [&] { tls.use_private_key_file(files.key.string(), asio::ssl::context::pem); });
    if (SSL_CTX_check_private_key(tls.native_handle()) != 1) {
        throw InputError(files.key.string() + " is not the key of " + files.chain.string());
    }
    return tls;
}

} // namespace

/// One listening socket.
class Port {
public:
    Port(asio::io_context& io, const ListenOptions& options, Site& site)
        : site_(site), certificate_(options.certificate), acceptor_(io), pause_(io) {
        site_.deadline = options.deadline;
        site_.isSecure = certificate_.has_value();
        loadCertificate();
        if (!options.proxy.empty()) {
            setUp("read the proxy's IP address " + options.proxy,
                  [&] { site_.proxy = unmapped(asio::ip::make_address(options.proxy)); });
        }
        const std::string service = std::to_string(options.port);
        setUp("listen on " + options.host + ", port " + service, [&] {
            acceptor_ =
                tcp::acceptor(io, tcp::resolver(io).resolve(options.host, service).begin()->endpoint());
        });
        accept();
    }

    std::uint16_t number() const { return acceptor_.local_endpoint().port(); }

    /// Open connections keep the old one, which OpenSSL frees with the last of them.
    void loadCertificate() {
        if (certificate_) {
            site_.tls = contextFor(*certificate_);
        }
    }

    void close() {
        site_.isClosing = true;
        acceptor_.close();
    }

private:
    void accept() {
        if (!acceptor_.is_open()) {
            return;
        }
        acceptor_.async_accept([this](Error error, tcp::socket socket) {
            if (error) {
                // Most likely no file descriptor is left, and trying again at once would spin.
                pause_.expires_after(kAcceptPause);
                pause_.async_wait([this](Error /*error*/) { accept(); });
                return;
            }
            if (site_.connections.size() < kMaxConnections) {
                serveConnection(std::move(socket), site_);
            }
            accept();
        });
    }

    Site& site_;
    std::optional<Certificate> certificate_;
    tcp::acceptor acceptor_;
    asio::steady_timer pause_;
};

class Listener::Loop {
public:
    Loop() {
#ifdef SIGHUP
        signals_.add(SIGHUP);
#endif
    }

    std::uint16_t listen(const ListenOptions& options, Handler handler) {
        Site& site = sites_.emplace_back();
        site.handler = std::move(handler);
        return ports_.emplace_back(io_, options, site).number();
    }

    std::size_t connections() const {
        std::size_t sum = 0;
        for (const Site& site : sites_) {
            sum += site.connections.size();
        }
        return sum;
    }

    void run() {
        awaitSignal();
        io_.run();
    }

private:
    void awaitSignal() {
        signals_.async_wait([this](Error /*error*/, int signal) {
            if (signal == SIGINT || signal == SIGTERM) {
                spdlog::info("stopping");
                std::ranges::for_each(ports_, &Port::close);
                stopOnceAnswered(std::chrono::steady_clock::now() + kClosingTime);
            } else {
                reloadCertificates();
                awaitSignal();
            }
        });
    }

    void reloadCertificates() {
        try {
            std::ranges::for_each(ports_, &Port::loadCertificate);
            spdlog::info("read the certificate again");
        } catch (const InputError& error) {
            ERR_clear_error(); // else the next TLS call on this thread would take it for its own
            spdlog::error("the old certificate stays: {}", error.what());
        }
    }

    void stopOnceAnswered(std::chrono::steady_clock::time_point latest) {
        closing_.expires_after(kClosingPoll);
        closing_.async_wait([this, latest](Error /*error*/) {
            if (std::ranges::none_of(sites_, &Site::unanswered) ||
                std::chrono::steady_clock::now() > latest) {
                std::ranges::for_each(sites_, closeIdleConnections);
                asio::post(io_, [this] { io_.stop(); });
            } else {
                stopOnceAnswered(latest);
            }
        });
    }

    std::deque<Site> sites_; // outlive the connections, which io_ holds
    asio::io_context io_;
    std::deque<Port> ports_;
    asio::steady_timer closing_{io_};
    asio::signal_set signals_{io_, SIGINT, SIGTERM};
};

Listener::Listener() : loop_(std::make_unique<Loop>()) {}

Listener::~Listener() = default;

std::uint16_t Listener::listen(const ListenOptions& options, Handler handler) {
    return loop_->listen(options, std::move(handler));
}

std::size_t Listener::connections() const {
    return loop_->connections();
}

void Listener::run() {
    loop_->run();
}

} // namespace orime::server
