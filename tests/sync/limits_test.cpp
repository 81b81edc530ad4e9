#include <deque>

#include <gmock/gmock.h>

#include "sync/protocol/problem.h"
#include "sync/server/http/rate_limiter.h"
#include "tests/sync/support/wire_player.h"

namespace orime::test {
namespace {

using namespace std::chrono_literals;
using nlohmann::json;

constexpr std::size_t kBodyLimit = 65536;

/// The first answer with another status, and how many came before it.
std::pair<Http, int> repeatWhile(int status, int most, const std::function<Http()>& ask) {
    for (int count = 0; count < most; ++count) {
        if (Http answer = ask(); answer.status != status) {
            return {answer, count};
        }
    }
    return {{}, most};
}

Http joinVia(Wire& wire, const std::string& forwardedFor) {
    return wire.exchange(
        joinRequest(protocol::SigningKey::generate(), json::object(), {{"X-Forwarded-For", forwardedFor}}));
}

TEST(Limits, SizesAreRefusedBeforeTheRestArrives) {
    const ServerProcess server;
    const std::string before = server.everything();
    const auto verdict = [&](const std::string& rest) {
        return Wire(server).exchange("POST /v1/logs HTTP/1.1\r\nHost: localhost\r\n" + rest).verdict();
    };
    EXPECT_EQ(verdict("Content-Length: 300000000\r\n\r\n"), "413 body-too-large");
    EXPECT_EQ(verdict("Content-Length: 65537\r\n\r\n" + std::string(kBodyLimit + 1, ' ')),
              "413 body-too-large");
    const std::string chunked = "Transfer-Encoding: chunked\r\n\r\n";
    const std::string half = "8000\r\n" + std::string(kBodyLimit / 2, ' ') + "\r\n";
    EXPECT_EQ(verdict(chunked + "10001\r\n"), "413 body-too-large");
    EXPECT_EQ(verdict(chunked + half + half + "1\r\n"), "413 body-too-large");
    EXPECT_EQ(verdict(chunked + "1;" + std::string(20'000, 'x')), "413 body-too-large");
    EXPECT_EQ(verdict(chunked + half + half + "0\r\n\r\n"), "401 bad-credential");
    EXPECT_EQ(verdict("Padding: " + std::string(9000, 'x')), "431 headers-too-large");
    std::string many;
    while (many.size() < 20'000) {
        many += "Padding: " + std::string(50, 'x') + "\r\n";
    }
    EXPECT_EQ(verdict(many), "431 headers-too-large");
    EXPECT_EQ(verdict("Content-Length: many\r\n\r\n"), "400 malformed");
    EXPECT_EQ(server.everything(), before);
}

TEST(Limits, ABodyIsTakenRightUpToEachLimit) {
    const ServerProcess server;
    WirePlayer player(server);
    const Moves win = winningLog(today(), Mode::Colour);
    const auto send = [&](std::size_t moves, std::size_t depth) {
        Moves log(moves - win.size(), Move::undo());
        log.insert(log.end(), win.begin(), win.end());
        std::string body = player.bodyOf(WirePlayer::logOf(today(), Mode::Colour, log));
        body.insert(1, "\"extra\":" + std::string(depth - 1, '[') + std::string(depth - 1, ']') + ",");
        body.resize(kBodyLimit, ' ');
        return player.wire.exchange(player.signedRequest("/v1/logs", body)).verdict();
    };
    const std::string before = server.everything();
    EXPECT_EQ(send(5001, 8), "400 too-many-moves");
    EXPECT_EQ(send(5000, 9), "400 too-deep");
    EXPECT_EQ(player.wire.exchange(requestOf("/v1/sessions", std::string(kBodyLimit, '['))).verdict(),
              "400 too-deep");
    EXPECT_EQ(server.everything(), before);
    EXPECT_EQ(send(5000, 8), "201");
}

TEST(Limits, AStalledClientIsDroppedWhileOthersAreServed) {
    const ServerProcess server({"--deadline", "2"});
    QTcpSocket silent;
    silent.connectToHost(QHostAddress::LocalHost, server.port());
    Wire inHeader(server);
    inHeader.send("GET /healthz HTTP/1.1\r\nHo");
    Wire inBody(server);
    inBody.send("POST /v1/logs HTTP/1.1\r\nContent-Length: 9\r\n\r\n{");
    EXPECT_EQ(Wire(server).get("/healthz").verdict(), "200");
    EXPECT_EQ(inHeader.receive().verdict(), "408 too-slow");
    EXPECT_EQ(inBody.receive().verdict(), "408 too-slow");
    EXPECT_TRUE(silent.waitForDisconnected(8000));
}

TEST(SlowOneEngine, ARequestHasTenSecondsToArriveAndAConnectionIdlesForSixty) {
    const ServerProcess server;
    const QElapsedTimer timer = startedTimer();
    Wire idle(server);
    ASSERT_EQ(idle.get("/v1/server").status, 200);
    Wire stalled(server);
    stalled.send("GET /healthz HTTP/1.1\r\nHo");
    EXPECT_EQ(stalled.receive().verdict(), "408 too-slow");
    EXPECT_THAT(timer.elapsed(), testing::AllOf(testing::Ge(10'000), testing::Lt(15'000)));
    EXPECT_TRUE(idle.awaitClose());
    EXPECT_THAT(timer.elapsed(), testing::AllOf(testing::Ge(60'000), testing::Lt(65'000)));
}

TEST(Limits, AWrongPathOrMethodIsNamed) {
    const ServerProcess server;
    Wire wire(server);
    EXPECT_EQ(wire.get("/../key.pem").verdict(), "404 not-found");
    const Http wrong = wire.get("/v1/logs");
    EXPECT_EQ(wrong.verdict(), "405 wrong-method");
    EXPECT_EQ(wrong.headers.at("allow"), "POST");
    EXPECT_EQ(wire.exchange("PUT /v1/run HTTP/1.1\r\n\r\n").headers.at("allow"), "GET, HEAD, POST");
    EXPECT_EQ(wire.get("/v1/groups/join").headers.at("allow"), "POST");
    wire.send(requestOf("/healthz") + requestOf("/v1/run"));
    EXPECT_EQ(wire.receive().verdict(), "200");
    EXPECT_EQ(wire.receive().verdict(), "401 bad-credential");
}

TEST(Rates, APlayerIsChargedOnlyForWhatTheirKeySigned) {
    const ServerProcess server;
    WirePlayer player(server);
    WirePlayer other(server);
    other.cookie = player.cookie;
    other.id = player.id;
    EXPECT_EQ(repeatWhile(401, 600, [&] { return other.play("undo"); }).second, 600);

    const std::string before = server.everything();
    const auto [limited, allowed] = repeatWhile(422, 3000, [&] { return player.play("undo"); });
    EXPECT_GE(allowed, 300);
    EXPECT_EQ(limited.verdict(), "429 rate-limited");
    EXPECT_EQ(limited.headers.at("retry-after"), "1");
    EXPECT_EQ(server.everything(), before);
    EXPECT_EQ(WirePlayer(server).play("undo").status, 422);
}

TEST(Rates, HintsAndDealsHaveAShareOfTheirOwn) {
    const ServerProcess server;
    WirePlayer player(server);
    player.play("next", Mode::Colour);
    const auto [limited, allowed] = repeatWhile(200, 200, [&] { return player.play("hint"); });
    EXPECT_GE(allowed + 1, 60);
    EXPECT_EQ(limited.verdict(), "429 rate-limited");
    EXPECT_LE(std::stoi(limited.headers.at("retry-after")), 2);
    EXPECT_EQ(player.play("reset").verdict(), "200");
}

TEST(Rates, AnAddressIsLimitedUnlessTheOperatorSaysOtherwise) {
    const ServerProcess server;
    Wire wire(server);
    const auto [limited, allowed] = repeatWhile(404, 30'000, [&] { return wire.get("/nothing"); });
    EXPECT_GE(allowed, 6000);
    EXPECT_EQ(limited.verdict(), "429 rate-limited");
    EXPECT_EQ(limited.headers.at("retry-after"), "1");

    const ServerProcess unlimited({"--no-rate-limit"});
    Wire free(unlimited);
    EXPECT_EQ(repeatWhile(201, 220, [&] { return joinVia(free, ""); }).second, 220);
}

TEST(Rates, OnlyTheNamedProxyIsBelievedAndOnlyItsLastEntry) {
    for (const std::string proxy : {"127.0.0.1", "127.0.0.2"}) {
        const ServerProcess server({"--behind-proxy", QString::fromStdString(proxy)});
        Wire wire(server);
        int count = 0;
        const auto [limited, allowed] = repeatWhile(201, 250, [&] {
            const std::string last = std::to_string(++count);
            return joinVia(wire, "192.0.2." + last + ", 2001:db8::" + last);
        });
        EXPECT_EQ(limited.verdict(), "429 rate-limited");
        EXPECT_GE(allowed, 200);
        EXPECT_LE(std::stoi(limited.headers.at("retry-after")), 20);
        EXPECT_EQ(server.sql("SELECT COUNT(DISTINCT alias) FROM players"), std::to_string(allowed));
        EXPECT_EQ(joinVia(wire, "198.51.100.1").status, proxy == "127.0.0.1" ? 201 : 429);
    }
}

TEST(SlowRates, AClassOfFortyBehindOneAddressMeetsNoLimit) {
    const ServerProcess server;
    std::map<int, int> statuses;
    std::deque<WirePlayer> pupils;
    while (pupils.size() < 40) {
        ++statuses[pupils.emplace_back(server).get("/v1/run").status];
    }
    for (int ago = 0; ago < 30; ++ago) {
        const Date date = today() - std::chrono::days(ago);
        for (const Mode mode : kModes) {
            const json log = WirePlayer::logOf(date, mode, winningLog(date, mode));
            for (WirePlayer& pupil : pupils) {
                pupil.wire.send(pupil.signedRequest("/v1/logs", pupil.bodyOf(log)));
            }
            for (WirePlayer& pupil : pupils) {
                ++statuses[pupil.wire.receive().status];
            }
        }
    }
    for (WirePlayer& pupil : pupils) {
        ++statuses[pupil.play("next").status];
        ++statuses[pupil.play("hint").status];
        ++statuses[pupil.play("W4").status];
    }
    EXPECT_EQ(statuses, (std::map<int, int>{{200, 160}, {201, 40 * 30 * std::ssize(kModes)}}));
}

TEST(RateLimiter, RefillsAtItsIntervalAndForgetsFullBuckets) {
    server::RateLimiter limiter({2, 10s}, "tries");
    const auto start = server::RateLimiter::Clock::now();
    limiter.charge("a", start);
    limiter.charge("a", start);
    limiter.charge("b", start);
    EXPECT_THAT([&] { limiter.charge("a", start + 3s); },
                testing::Throws<protocol::Problem>(testing::Property(&protocol::Problem::retryAfter, 7s)));
    EXPECT_NO_THROW(limiter.charge("a", start + 10s));
    limiter.refund("a");
    EXPECT_NO_THROW(limiter.charge("a", start + 10s));
    EXPECT_THROW(limiter.charge("a", start + 10s), protocol::Problem);
    limiter.charge("c", start + 1min);
    EXPECT_EQ(limiter.size(), 1U);
}

} // namespace
} // namespace orime::test
