// A database or a server that is there, and does not do its job. The times are those of docs/hosts/server.md
// and docs/hosts/postgresql.md.
#include <algorithm>
#include <csignal>
#include <deque>
#include <iterator>
#include <sstream>
#include <thread>

#include <gmock/gmock.h>

#include "sync/server/store/database.h"
#include "tests/sync/support/nginx.h"
#include "tests/sync/support/wire_player.h"

namespace orime::test {
namespace {

constexpr int kAnswerMs = 10'000;
constexpr int kStopMs = 15'000;
constexpr int kGamesPatienceMs = 15'000;
constexpr int kLeavingAFrozenNodeMs = 15'000;
constexpr int kWaitForASilentNodeMs = 5'000;
constexpr std::chrono::seconds kNoticingAFailover{1};

/// Stops some of the test's own processes for as long as it lives.
class Frozen {
public:
    explicit Frozen(std::vector<int> pids) : pids_(std::move(pids)) {
        send(SIGSTOP);
        // The signal takes effect a little later, and until then a process works on.
        EXPECT_TRUE(eventually([this] { return std::ranges::none_of(pids_, isAwake); }));
    }
    ~Frozen() { send(SIGCONT); }

private:
    static bool isAwake(int pid) {
        QFile status(QString("/proc/%1/status").arg(pid));
        return status.open(QFile::ReadOnly) && !status.readAll().contains("(stopped)");
    }

    void send(int signal) const {
        for (const int pid : pids_) {
            ::kill(pid, signal);
        }
    }

    std::vector<int> pids_;
};

/// PostgreSQL's processes for the connections that are open.
std::vector<int> backendsOf(const server::Location& database) {
    std::istringstream rows(
        runSql(database,
               "SELECT pid FROM pg_stat_activity WHERE application_name = 'orime-server' AND pid <> "
               "pg_backend_pid()"));
    return {std::istream_iterator<int>(rows), std::istream_iterator<int>()};
}

/// On SQLite, it keeps out every writer. On PostgreSQL, it keeps everyone from that table.
void whileLocked(const TestDatabase& database, const std::string& table, const std::function<void()>& work) {
    server::Database connection(database.location());
    connection.write([&] {
        if (std::holds_alternative<server::PostgresSettings>(database.location())) {
            connection.command("LOCK TABLE " + table);
        }
        work();
    });
}

bool isHealthy(const ServerProcess& server) {
    return Wire(server).get("/healthz").status == 200;
}

bool catchesUp(const Postgres& standby, const Postgres& primary) {
    const QString written =
        QString::fromStdString(runSql(primary.location(), "SELECT pg_current_wal_flush_lsn()"));
    return eventually([&] {
        return runSql(standby.location(), "SELECT pg_last_wal_replay_lsn() >= '" + written + "'") == "true";
    });
}

/// More requests than there are workers, each on a connection of its own, and all of them taken.
class Rush {
public:
    Rush(const ServerProcess& server, const WirePlayer& player) {
        const std::string log =
            player.bodyOf(WirePlayer::logOf(today(), Mode::Colour, winningLog(today(), Mode::Colour)));
        while (wires_.size() < 30) {
            wires_.emplace_back(server);
        }
        timer_.start();
        // Each lies in one packet behind a request that needs no worker, whose answer shows that it has come.
        for (std::size_t index = 0; index < wires_.size(); ++index) {
            wires_[index].send(requestOf("/nothing") + (index % 3 == 0
                                                            ? requestOf("/healthz")
                                                            : player.signedRequest("/v1/logs", log)));
        }
        for (Wire& wire : wires_) {
            EXPECT_EQ(wire.receive().status, 404);
        }
    }

    void expectRefusalsInTime() {
        for (Wire& wire : wires_) {
            const Http answer = wire.receive();
            EXPECT_EQ(answer.verdict(), "503 unavailable");
            EXPECT_TRUE(answer.headers.contains("retry-after"));
        }
        EXPECT_LT(timer_.elapsed(), kAnswerMs);
    }

    /// Stops the server before any answer has come.
    void expectAStopInTime(ServerProcess& server) {
        const QElapsedTimer stopping = startedTimer();
        ::kill(server.pid(), SIGTERM);
        expectRefusalsInTime();
        EXPECT_EQ(server.awaitExit(), 0);
        EXPECT_LT(stopping.elapsed(), kStopMs);
    }

private:
    std::deque<Wire> wires_;
    QElapsedTimer timer_;
};

TEST(Stalls, ALockedDatabaseGives503InTimeAndTheServerCarriesOn) {
    const ServerProcess server;
    WirePlayer player(server);
    whileLocked(server.database(), "players", [&] { Rush(server, player).expectRefusalsInTime(); });
    ASSERT_TRUE(eventually([&] { return isHealthy(server); }));
    EXPECT_EQ(player.play("next").verdict(), "200");
    EXPECT_EQ(server.audit().exitCode, 0);
}

TEST(Stalls, ALockedDatabaseDoesNotHoldUpAStop) {
    ServerProcess server;
    const WirePlayer player(server);
    whileLocked(server.database(), "daily_results", [&] { Rush(server, player).expectAStopInTime(server); });
    EXPECT_EQ(server.sql("SELECT COUNT(*) FROM daily_results"), "0");
}

TEST(OneEngine, ALockOnOneTableTiesUpNoWorkerForGood) {
    const ServerProcess server({}, std::make_shared<TestDatabase>(Engine::Postgres));
    WirePlayer player(server);
    whileLocked(server.database(), "points", [&] {
        EXPECT_FALSE(isHealthy(server));
        EXPECT_THAT(server.log(), testing::HasSubstr("statement timeout"));
        EXPECT_EQ(player.sendLog(today(), Mode::Colour, winningLog(today(), Mode::Colour)).verdict(), "201");
    });
}

TEST(OneEngine, AFrozenDatabaseHoldsUpNeitherAnAnswerNorAStop) {
    ServerProcess server({}, std::make_shared<TestDatabase>(Engine::Postgres));
    const WirePlayer player(server);
    const Frozen backends(backendsOf(server.database().location()));
    const Frozen postmaster({server.database().postgres().pid()});
    Rush(server, player).expectAStopInTime(server);
}

TEST(OneEngine, AConnectionThatFallsSilentIsReplaced) {
    const ServerProcess server({}, std::make_shared<TestDatabase>(Engine::Postgres));
    ASSERT_TRUE(isHealthy(server));
    const std::vector<int> writer = backendsOf(server.database().location());
    ASSERT_FALSE(writer.empty());
    const Frozen silent(writer);
    EXPECT_TRUE(eventually([&] { return isHealthy(server); }));
}

TEST(OneEngine, ServersFollowAFailoverByThemselves) {
    const Postgres primary;
    const Postgres standby(&primary);
    const QString hosts = "postgresql://orime@" + primary.host() + ',' + standby.host() + "/postgres";
    const ServerProcess writing({"--database", hosts}, std::make_shared<TestDatabase>(Engine::Sqlite));
    const ServerProcess reading({"--database", hosts}, std::make_shared<TestDatabase>(Engine::Sqlite));
    WirePlayer player(writing);
    // This one is never asked to write, so no refusal tells it of the failover. Each of its workers gets a
    // turn.
    const auto expectTheSameStateAtTheOther = [&] {
        Wire wire(reading);
        for (int turn = 0; turn < 20; ++turn) {
            EXPECT_EQ(wire.exchange(requestOf("/v1/run", {}, {{"Cookie", player.cookie}})).json(),
                      player.state);
        }
    };
    ASSERT_EQ(player.play("next", Mode::Colour).verdict(), "200");
    expectTheSameStateAtTheOther();
    ASSERT_TRUE(catchesUp(standby, primary));
    const QTemporaryDir shelf;
    for (const QStringList& command :
         std::vector<QStringList>{{"audit"}, {"players"}, {"groups"}, {"backup", shelf.filePath("backup")}}) {
        EXPECT_EQ(ServerProcess::run(command + QStringList{"--database", standby.url()}).exitCode, 0);
    }

    runSql(primary.location(), "ALTER SYSTEM SET default_transaction_read_only = on");
    runSql(primary.location(), "SELECT pg_reload_conf()");
    ASSERT_TRUE(eventually([&] { return !isHealthy(writing); }));
    EXPECT_EQ(player.play("reset").verdict(), "503 unavailable");

    ASSERT_EQ(runSql(standby.location(), "SELECT pg_promote()"), "true");
    std::this_thread::sleep_for(kNoticingAFailover);
    player.winRanked();
    EXPECT_EQ(player.state["points"], 60);
    EXPECT_TRUE(isHealthy(writing));
    expectTheSameStateAtTheOther();
    EXPECT_EQ(runSql(standby.location(), "SELECT points FROM points WHERE period = 'all'"), "60");
    EXPECT_EQ(ServerProcess::run({"remove", player.alias.c_str(), "--database", hosts}).exitCode, 0);
}

TEST(OneEngine, AServerLeavesAFrozenPrimaryOnceAndDoesNotGoBack) {
    const Postgres primary;
    const Postgres standby(&primary);
    const QString hosts = "postgresql://orime@" + primary.host() + ',' + standby.host() + "/postgres";
    const ServerProcess server({"--database", hosts}, std::make_shared<TestDatabase>(Engine::Sqlite));
    WirePlayer player(server);
    // Each of the server's threads has a connection of its own, and this gives every one a turn.
    const auto playWithoutWaiting = [&] {
        for (const char* move : {"next", "hint", "reset", "undo", "next", "hint", "reset", "undo", "next"}) {
            const QElapsedTimer timer = startedTimer();
            ASSERT_EQ(player.play(move, Mode::Colour).verdict(), "200") << move;
            ASSERT_LT(timer.elapsed(), kWaitForASilentNodeMs) << move;
        }
    };
    playWithoutWaiting();
    ASSERT_TRUE(catchesUp(standby, primary));
    {
        const Frozen backends(backendsOf(primary.location()));
        const Frozen postmaster({primary.pid()});
        ASSERT_EQ(runSql(standby.location(), "SELECT pg_promote()"), "true");
        const QElapsedTimer timer = startedTimer();
        Wire(server).get("/healthz");
        ASSERT_TRUE(eventually([&] { return server.log().find("now using the node") != std::string::npos; }));
        EXPECT_TRUE(isHealthy(server));
        EXPECT_LT(timer.elapsed(), kLeavingAFrozenNodeMs);
        playWithoutWaiting();
    }
    // The old primary is awake, takes writes, and is first in the list, when every connection is made anew.
    runSql(standby.location(),
           "SELECT pg_terminate_backend(pid) FROM pg_stat_activity "
           "WHERE application_name = 'orime-server' AND pid <> pg_backend_pid()");
    playWithoutWaiting();
    EXPECT_EQ(runSql(standby.location(), "SELECT revision FROM runs"), "27");
    EXPECT_EQ(runSql(primary.location(), "SELECT revision FROM runs"), "9");
}

class BehindNginxOneEngine : public testing::Test {
protected:
    std::shared_ptr<TestDatabase> database = std::make_shared<TestDatabase>(Engine::Postgres);
    const ServerProcess first{{"--behind-proxy", "127.0.0.1"}, database};
    const ServerProcess second{{"--behind-proxy", "127.0.0.1"}, database};
    const Nginx nginx{first.port(), second.port()};
};

TEST_F(BehindNginxOneEngine, AFrozenServerMakesNoGameGiveUp) {
    WirePlayer player(nginx.address());
    player.play("next", Mode::Colour);
    const Frozen frozen({first.pid()});
    for (int move = 0; move < 10; ++move) {
        const QElapsedTimer timer = startedTimer();
        EXPECT_EQ(player.play("reset").verdict(), "200");
        ASSERT_LT(timer.elapsed(), kGamesPatienceMs);
    }
    EXPECT_EQ(player.wire.retries(), 0);
}

TEST_F(BehindNginxOneEngine, AServerThatFreezesInATransactionLosesItsLocks) {
    WirePlayer stuck(first);
    WirePlayer other(second);
    const Moves win = winningLog(today(), Mode::Colour);
    std::optional<Frozen> frozen;
    whileLocked(*database, "daily_counts", [&] {
        stuck.wire.send(
            stuck.signedRequest("/v1/logs", stuck.bodyOf(WirePlayer::logOf(today(), Mode::Colour, win))));
        ASSERT_TRUE(eventually(
            [&] { return database->sql("SELECT COUNT(*) FROM pg_locks WHERE NOT granted") == "1"; }));
        frozen.emplace(std::vector{first.pid()});
    });
    EXPECT_EQ(other.sendLog(today(), Mode::Colour, win).verdict(), "201");
    frozen.reset();
    EXPECT_EQ(stuck.wire.receive().verdict(), "503 unavailable");
    EXPECT_EQ(stuck.sendLog(today(), Mode::Colour, win).json()["players"], 2);
}

} // namespace
} // namespace orime::test
