// What HTTP and TLS ask of any server.
#include <QDateTime>

#include <gmock/gmock.h>
#include <openssl/ssl.h>

#include "tests/sync/support/wire_player.h"

namespace orime::test {
namespace {

/// OpenSSL itself, since Qt does not tell how a connection has ended.
class TlsClient {
public:
    TlsClient(const ServerProcess& server, const std::string& request) {
        BIO_set_conn_hostname(connection_.get(), ("127.0.0.1:" + std::to_string(server.port())).c_str());
        EXPECT_EQ(BIO_puts(connection_.get(), request.c_str()), std::ssize(request));
        char first = 0;
        EXPECT_EQ(BIO_read(connection_.get(), &first, 1), 1);
    }

    bool endsWithCloseNotify() {
        for (std::array<char, 256> bytes{}; BIO_read(connection_.get(), bytes.data(), bytes.size()) > 0;) {
        }
        SSL* tls = nullptr;
        BIO_ctrl(connection_.get(), BIO_C_GET_SSL, 0, &tls);
        SSL_set_quiet_shutdown(tls, 1);
        return (SSL_get_shutdown(tls) & SSL_RECEIVED_SHUTDOWN) != 0;
    }

private:
    std::unique_ptr<SSL_CTX, decltype(&SSL_CTX_free)> context_{SSL_CTX_new(TLS_client_method()),
                                                               SSL_CTX_free};
    std::unique_ptr<BIO, decltype(&BIO_free_all)> connection_{BIO_new_ssl_connect(context_.get()),
                                                              BIO_free_all};
};

class HttpManners : public testing::Test {
protected:
    ServerProcess server;
    WirePlayer player{server};
    std::string deal = player.bodyOf({{"revision", 0}, {"move", "next"}, {"mode", "colour"}});
};

TEST_F(HttpManners, AClientThatExpectsToBeAskedForItsBodyIs) {
    std::string request = player.signedRequest("/v1/run", deal);
    request.insert(request.find("Host"), "Expect: 100-Continue\r\n");
    EXPECT_EQ(player.wire.exchange(request.substr(0, request.size() - deal.size())).status, 100);
    EXPECT_EQ(player.wire.exchange(deal).verdict(), "200");
    EXPECT_EQ(player.wire
                  .exchange("POST /v1/logs HTTP/1.1\r\nExpect: 100-continue\r\nContent-Length: 99999\r\n\r\n")
                  .verdict(),
              "413 body-too-large");
}

TEST_F(HttpManners, AnAnswerIsDatedAndA401NamesItsScheme) {
    const QDateTime before = QDateTime::currentDateTimeUtc().addSecs(-1);
    const Http refused = player.wire.get("/v1/run");
    ASSERT_EQ(refused.status, 401);
    EXPECT_EQ(refused.headers.at("www-authenticate"), R"(Orime realm="orime")");
    const QString date = QString::fromStdString(refused.headers.at("date"));
    const QDateTime time = QDateTime::fromString(QString(date).replace(" GMT", " +0000"), Qt::RFC2822Date);
    EXPECT_TRUE(date.endsWith(" GMT") && before <= time && time <= QDateTime::currentDateTimeUtc())
        << date.toStdString();
}

TEST_F(HttpManners, ATargetMayBeAWholeUrl) {
    std::string request = player.signedRequest("/v1/run", deal);
    EXPECT_EQ(player.wire.exchange(request.insert(request.find('/'), "https://localhost:1")).verdict(),
              "200");
    EXPECT_EQ(player.wire.get("HTTPS://localhost?date=2026-12-01").body,
              player.wire.get("/?date=2026-12-01").body);
    EXPECT_EQ(player.wire.get("ftp://localhost/healthz").verdict(), "404 not-found");
}

TEST_F(HttpManners, AQueryIsDecoded) {
    EXPECT_THAT(player.wire.get("/?x=%26date%3D1&d%61te=2026%2D12%2d01").body,
                testing::HasSubstr("Tuesday 1 December 2026"));
    EXPECT_EQ(player.wire.get("/?date=%FF%00%").verdict(), "400 malformed");
}

TEST_F(HttpManners, TlsEndsWithItsLastWord) {
    for (const char* request : {"GET /healthz HTTP/1.0\r\n\r\n", "nonsense\r\n\r\n"}) {
        EXPECT_TRUE(TlsClient(server, request).endsWithCloseNotify()) << request;
    }
    TlsClient atAStop(server, requestOf("/healthz"));
    EXPECT_EQ(server.stop(), 0);
    EXPECT_TRUE(atAStop.endsWithCloseNotify());

    server.start();
    TlsClient atACrash(server, requestOf("/healthz"));
    server.kill();
    EXPECT_FALSE(atACrash.endsWithCloseNotify());
}

} // namespace
} // namespace orime::test
