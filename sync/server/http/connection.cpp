#include "sync/server/http/connection.h"

#include <algorithm>
#include <utility>

#include <QDateTime>
#include <QLocale>

#include <boost/asio/ssl.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http.hpp>

#include "sync/protocol/constants.h"

namespace orime::server {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using namespace std::chrono_literals;
using asio::ip::tcp;
using Error = boost::system::error_code;
using protocol::Code;
using protocol::Problem;

constexpr std::size_t kReadBytes = 2048;
constexpr auto kIdleTime = 60s;
constexpr auto kLingerTime = 2s;
constexpr std::string_view kContinue = "HTTP/1.1 100 Continue\r\n\r\n";

std::string httpDate() {
    return QLocale::c()
        .toString(QDateTime::currentDateTimeUtc(), u"ddd, dd MMM yyyy HH:mm:ss 'GMT'")
        .toStdString();
}

/// One IPv6 subscriber has a whole /64.
std::string sourceOf(const asio::ip::address& address) {
    if (address.is_v4()) {
        return address.to_string();
    }
    auto bytes = address.to_v6().to_bytes();
    std::fill(bytes.begin() + 8, bytes.end(), 0);
    return asio::ip::address_v6(bytes).to_string();
}

/// Only the last entry is the proxy's own word; a client can write those before it.
std::optional<asio::ip::address> forwardedFor(const http::fields& fields) {
    std::string list;
    for (auto [field, end] = fields.equal_range("X-Forwarded-For"); field != end; ++field) {
        list = std::string(field->value());
    }
    Error error;
    const auto address = asio::ip::make_address(list.substr(list.find_last_of(", ") + 1), error);
    return error ? std::nullopt : std::optional(unmapped(address));
}

/// Nothing if the client has simply gone.
std::optional<Problem> problemOf(Error error, bool hasHeader) {
    if (error == asio::error::operation_aborted) {
        return Problem(Code::TooSlow, "the request did not arrive in time");
    }
    if (error == http::error::body_limit || (hasHeader && error == http::error::buffer_overflow)) {
        return Problem(Code::BodyTooLarge,
                       "a body is " + std::to_string(protocol::kMaxBodyBytes) + " bytes at most");
    }
    if (error == http::error::header_limit || error == http::error::buffer_overflow) {
        return Problem(Code::HeadersTooLarge,
                       "the headers are " + std::to_string(protocol::kMaxHeaderBytes) + " bytes at most");
    }
    const bool isOfHttp = error.category() == make_error_code(http::error::bad_method).category();
    if (isOfHttp && error != http::error::end_of_stream && error != http::error::partial_message) {
        return Problem(Code::Malformed, "this is not HTTP/1.1: " + error.message());
    }
    return std::nullopt;
}

} // namespace

/// Lives for as long as a read, a write or a Reply holds it.
class Connection : public std::enable_shared_from_this<Connection> {
public:
    Connection(tcp::socket socket, Site& site)
        : site_(site), stream_(std::move(socket), site.tls), timer_(stream_.get_executor()) {
        site_.connections.insert(this);
    }

    ~Connection() { site_.connections.erase(this); }

    void start() {
        Error ignored;
        socket().set_option(tcp::no_delay(true), ignored);
        peer_ = unmapped(socket().remote_endpoint(ignored).address());
        if (!site_.isSecure) {
            awaitRequest();
            return;
        }
        allow(site_.deadline);
        stream_.async_handshake(asio::ssl::stream_base::server, [self = shared_from_this()](Error error) {
            if (!error) {
                self->awaitRequest();
            }
        });
    }

    void closeIfIdle() {
        if (Error ignored; isIdle_) {
            socket().cancel(ignored);
        }
    }

private:
    using Step = void (Connection::*)(Error, std::size_t);

    /// One type for every completion, so that Beast is instantiated once for each operation.
    struct Then {
        std::shared_ptr<Connection> connection;
        Step step;

        void operator()(Error error, std::size_t bytes) const { ((*connection).*step)(error, bytes); }
    };

    Then then(Step step) { return {shared_from_this(), step}; }
    tcp::socket& socket() { return stream_.next_layer(); }

    template <typename Operation>
    void withStream(Operation operation) {
        site_.isSecure ? operation(stream_) : operation(socket());
    }

    /// There is one limit at a time: this one replaces the last.
    void allow(std::chrono::seconds time, void (Connection::*otherwise)() = &Connection::interrupt) {
        timer_.expires_after(time);
        timer_.async_wait([weak = weak_from_this(), otherwise](Error error) {
            const auto self = weak.lock();
            if (!error && self && self->timer_.expiry() <= std::chrono::steady_clock::now()) {
                ((*self).*otherwise)();
            }
        });
    }

    /// A cancel can fall between two reads of one operation, so a close follows it.
    void interrupt() {
        Error ignored;
        socket().cancel(ignored);
        allow(kLingerTime, &Connection::drop);
    }

    void drop() {
        Error ignored;
        socket().close(ignored);
    }

    void awaitRequest() {
        if (buffer_.size() > 0) {
            readHeader({}, 0);
            return;
        }
        isIdle_ = true;
        allow(answered_ > 0 ? kIdleTime : site_.deadline);
        withStream([&](auto& stream) {
            stream.async_read_some(buffer_.prepare(kReadBytes), then(&Connection::readHeader));
        });
    }

    void readHeader(Error error, std::size_t bytes) {
        isIdle_ = false;
        if (error) {
            closeGracefully();
            return;
        }
        buffer_.commit(bytes);
        isHead_ = false;
        parser_.emplace();
        parser_->header_limit(protocol::kMaxHeaderBytes);
        parser_->body_limit(protocol::kMaxBodyBytes);
        allow(site_.deadline);
        // The header is read alone, so that a declared length is refused before any of the body is kept.
        withStream([&](auto& stream) {
            http::async_read_header(stream, buffer_, *parser_, then(&Connection::inviteBody));
        });
    }

    void inviteBody(Error error, std::size_t /*bytes*/) {
        const auto& header = parser_->get();
        if (error || parser_->is_done() || header.version() < 11 ||
            !boost::beast::iequals(header[http::field::expect], "100-continue")) {
            readBody(error, 0);
            return;
        }
        withStream([&](auto& stream) {
            asio::async_write(stream, asio::buffer(kContinue), then(&Connection::readBody));
        });
    }

    void readBody(Error error, std::size_t /*bytes*/) {
        if (error || parser_->is_done()) {
            dispatch(error, 0);
            return;
        }
        withStream(
            [&](auto& stream) { http::async_read(stream, buffer_, *parser_, then(&Connection::dispatch)); });
    }

    void dispatch(Error error, std::size_t /*bytes*/) {
        if (error) {
            if (const auto problem = problemOf(error, parser_->is_header_done())) {
                ++site_.unanswered;
                keepsAlive_ = false;
                write(responseTo(*problem));
            }
            return;
        }
        allow(kAnswerTime, &Connection::answerUnavailable);
        ++site_.unanswered;
        auto message = parser_->release();
        isHead_ = message.method() == http::verb::head;
        const auto sender = peer_ == site_.proxy ? forwardedFor(message).value_or(peer_) : peer_;
        Request request{isHead_ ? "GET" : std::string(message.method_string()),
                        originFormOf(std::string(message.target())),
                        std::string(message[http::field::cookie]),
                        std::string(message[protocol::kSignatureHeader]),
                        std::move(message.body()),
                        sourceOf(sender)};
        keepsAlive_ = message.keep_alive() && message.version() == 11;
        // The Reply gives its hold away, so that a connection always ends on the I/O thread.
        const auto hold = std::make_shared<std::shared_ptr<Connection>>(shared_from_this());
        site_.handler(std::move(request), [hold, turn = answered_,
                                           executor = stream_.get_executor()](Response response) {
            asio::post(executor, [self = std::move(*hold), turn, answer = std::move(response)]() mutable {
                if (self->answered_ == turn) {
                    self->write(std::move(answer));
                }
            });
        });
    }

    /// The handler has run out of time. It may still finish, but the client is not kept waiting for that.
    void answerUnavailable() {
        write(responseTo({Code::Unavailable, "the server could not answer in time", 1s}));
    }

    void write(Response response) {
        ++answered_;
        response_ = {};
        response_.result(static_cast<unsigned>(response.status));
        response_.keep_alive(keepsAlive_ && !site_.isClosing);
        response_.set(http::field::date, httpDate());
        response_.set(http::field::cache_control, "no-store");
        response_.set("X-Content-Type-Options", "nosniff");
        for (const auto& [name, value] : response.headers) {
            response_.set(name, value);
        }
        if (!response.body.empty()) {
            response_.set(http::field::content_type, response.type);
            response_.content_length(response.body.size());
        }
        if (!isHead_) {
            response_.body() = std::move(response.body);
        }
        allow(site_.deadline);
        withStream([&](auto& stream) { http::async_write(stream, response_, then(&Connection::finish)); });
    }

    void finish(Error error, std::size_t /*bytes*/) {
        --site_.unanswered;
        if (error) {
            return;
        }
        if (response_.keep_alive()) {
            awaitRequest();
            return;
        }
        closeGracefully();
    }

    /// Sends TLS's close_notify first, by which the client knows that nothing was cut off.
    void closeGracefully() {
        allow(kLingerTime, &Connection::drop);
        if (!site_.isSecure) {
            hangUp();
            return;
        }
        // The client's own is not waited for.
        SSL_set_shutdown(stream_.native_handle(), SSL_RECEIVED_SHUTDOWN);
        stream_.async_shutdown([self = shared_from_this()](Error /*error*/) { self->hangUp(); });
    }

    void hangUp() {
        Error error;
        socket().shutdown(tcp::socket::shutdown_send, error);
        buffer_.clear();
        discard(error, 0);
    }

    /// Closing on unread input resets the connection, and the client would never see why it was refused.
    void discard(Error error, std::size_t /*bytes*/) {
        if (!error) {
            socket().async_read_some(buffer_.prepare(buffer_.max_size()), then(&Connection::discard));
        }
    }

    Site& site_;
    asio::ssl::stream<tcp::socket> stream_;
    asio::steady_timer timer_;
    asio::ip::address peer_;
    boost::beast::flat_buffer buffer_{2 * protocol::kMaxHeaderBytes};
    std::optional<http::request_parser<http::string_body>> parser_;
    http::response<http::string_body> response_;
    bool isHead_ = false;
    bool isIdle_ = false;
    bool keepsAlive_ = false;
    std::size_t answered_ = 0;
};

asio::ip::address unmapped(const asio::ip::address& address) {
    if (address.is_v6() && address.to_v6().is_v4_mapped()) {
        return asio::ip::make_address_v4(asio::ip::v4_mapped, address.to_v6());
    }
    return address;
}

void serveConnection(tcp::socket socket, Site& site) {
    std::make_shared<Connection>(std::move(socket), site)->start();
}

void closeIdleConnections(const Site& site) {
    std::ranges::for_each(site.connections, &Connection::closeIfIdle);
}

} // namespace orime::server
