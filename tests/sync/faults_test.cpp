#include <QFileInfo>

#include <gmock/gmock.h>
#include <sys/resource.h>

#include "tests/sync/support/crowd.h"
#include "tests/sync/support/nginx.h"

namespace orime::test {
namespace {

constexpr int kCrowdSize = 12;

void limitFileSize(const ServerProcess& server, rlim_t bytes) {
    const rlimit limit{bytes, RLIM_INFINITY};
    ASSERT_EQ(prlimit(server.pid(), RLIMIT_FSIZE, &limit, nullptr), 0);
}

TEST(Faults, FiftyKillsLoseNoAcknowledgedMoveAndCountNoPointTwice) {
    ServerProcess server({"--no-rate-limit"});
    Crowd crowd(server.address(), kCrowdSize);
    for (int kill = 0; kill < 50; ++kill) {
        crowd.awaitMoves(20 + kill);
        server.kill();
        server.start();
    }
    crowd.finishAndCheck(server);
    EXPECT_GE(crowd.retries(), 50);
}

TEST(Faults, AStopAnswersWhatItHasTaken) {
    ServerProcess server;
    WirePlayer player(server);
    for (int deal = 0; deal < 4; ++deal) {
        player.play("next");
    }
    // The second request lies behind the first in one packet, so the server has it once the first is
    // answered.
    const std::string body = player.bodyOf({{"revision", 4}, {"move", "hint"}});
    player.wire.send(requestOf("/healthz") + player.signedRequest("/v1/run", body));
    ASSERT_EQ(player.wire.receive().status, 200);
    EXPECT_EQ(server.stop(), 0);
    EXPECT_EQ(player.wire.receive().verdict(), "200");
    EXPECT_EQ(server.sql("SELECT revision, hints FROM runs"), "5|1");
}

TEST(Faults, AStopUnderLoadLosesNothing) {
    ServerProcess server({"--no-rate-limit"});
    Crowd crowd(server.address(), kCrowdSize);
    crowd.awaitMoves(100);
    EXPECT_EQ(server.stop(), 0);
    server.start();
    crowd.finishAndCheck(server);
}

TEST(OneEngine, AFullDiskGives503AndNoDamage) {
    const ServerProcess server({}, std::make_shared<TestDatabase>(Engine::Sqlite));
    WirePlayer player(server);
    player.play("next", Mode::Colour);
    const std::string before = server.everything();
    const Moves win = winningLog(today(), Mode::Colour);

    // There is room for half a page, so that the write is torn.
    limitFileSize(server, static_cast<rlim_t>(QFileInfo(server.file("orime.sqlite-wal")).size()) + 2048);
    const Http refused = player.sendLog(today(), Mode::Colour, win);
    EXPECT_EQ(refused.verdict(), "503 unavailable");
    EXPECT_TRUE(refused.headers.contains("retry-after"));
    EXPECT_EQ(player.play("reset").verdict(), "503 unavailable");
    EXPECT_EQ(player.get("/healthz").verdict(), "503 unavailable");
    EXPECT_EQ(player.get("/v1/run").json(), player.state);
    EXPECT_EQ(server.everything(), before);

    limitFileSize(server, RLIM_INFINITY);
    EXPECT_EQ(player.sendLog(today(), Mode::Colour, win).verdict(), "201");
    EXPECT_EQ(player.get("/healthz").verdict(), "200");
    EXPECT_EQ(server.sql("PRAGMA integrity_check"), "ok");
    EXPECT_EQ(server.audit().exitCode, 0);
}

TEST(OneEngine, ALostDatabaseGives503UntilItIsBack) {
    const ServerProcess server({}, std::make_shared<TestDatabase>(Engine::Postgres));
    Postgres& postgres = server.database().postgres();
    WirePlayer player(server);
    player.play("next", Mode::Colour);

    postgres.crash();
    for (const Http& refused : {player.play("reset"), player.get("/healthz"), player.get("/")}) {
        EXPECT_EQ(refused.verdict(), "503 unavailable");
        EXPECT_TRUE(refused.headers.contains("retry-after"));
    }
    postgres.start();
    EXPECT_EQ(player.play("reset").verdict(), "200");

    // A restart between two requests is not noticed at all.
    postgres.crash();
    postgres.start();
    for (int move = 0; move < 10; ++move) {
        EXPECT_EQ(player.play("reset").verdict(), "200");
    }
    EXPECT_THAT(server.log(), testing::Not(testing::HasSubstr(Postgres::kPassword)));
}

TEST(OneEngine, TwoServersBehindNginxOutliveAKillAndADatabaseCrash) {
    const auto database = std::make_shared<TestDatabase>(Engine::Postgres);
    const QStringList options{"--behind-proxy", "127.0.0.1", "--no-rate-limit", "--verbose"};
    ServerProcess first(options, database);
    const ServerProcess second(options, database);
    const Nginx nginx(first.port(), second.port());
    Crowd crowd(nginx.address(), kCrowdSize);
    for (int round = 0; round < 3; ++round) {
        crowd.awaitMoves(300);
        first.kill();
        crowd.awaitMoves(100);
        database->postgres().crash();
        database->postgres().start();
        crowd.awaitMoves(100);
        first.start();
    }
    crowd.finishAndCheck(second);
    EXPECT_GT(crowd.retries(), 0);
    for (const std::string& log : {first.log(), second.log()}) {
        EXPECT_THAT(log, testing::HasSubstr("POST /v1/run 200"));
        EXPECT_THAT(log, testing::Not(testing::HasSubstr("deadlock")));
    }
}

} // namespace
} // namespace orime::test
