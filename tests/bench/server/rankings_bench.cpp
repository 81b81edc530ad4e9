// What a ranking costs as one day fills with players.
#include "sync/protocol/ranking.h"
#include "tests/bench/server/load.h"

namespace orime::test {
namespace {

/// Rows as the server would write them, but with no real signatures, which a ranking never reads.
void addPlayers(const ServerProcess& server, int first, int last) {
    const QString numbered =
        QString("WITH RECURSIVE numbers(n) AS (SELECT %1 UNION ALL SELECT n + 1 FROM numbers WHERE n < %2) ")
            .arg(first)
            .arg(last);
    const QString day = QString::fromStdString(toString(today()));
    for (const QString& rows :
         QStringList{"players SELECT 'p' || n, 'k' || n, 'a' || n",
                     "daily_results SELECT 'p' || n, '" + day + "', 'shape', n % 7, 6 + n % 11, '', ''",
                     "points SELECT 'p' || n, 'shape', 'all', 10 * (1 + n % 500)"}) {
        server.sql(numbered + "INSERT INTO " + rows + " FROM numbers");
    }
    server.sql("DELETE FROM daily_counts");
    server.sql("DELETE FROM point_counts");
    server.sql(
        "INSERT INTO daily_counts SELECT day, mode, hints, folds, COUNT(*) FROM daily_results "
        "GROUP BY day, mode, hints, folds");
    server.sql(
        "INSERT INTO point_counts SELECT mode, period, points, COUNT(*) FROM points "
        "GROUP BY mode, period, points");
    server.sql("ANALYZE");
}

/// The median time of an answer, for a player who ranks last of all.
double askedMs(const ServerProcess& server, const protocol::SigningKey& key, const std::string& path) {
    const Measured measured = drive({.players = 1, .mostSteps = 300}, [&](int /*player*/) -> Step {
        return
            [own = std::make_shared<WirePlayer>(server, key), path] { return own->get(path).status == 200; };
    });
    return measured.failures == 0 ? measured.medianMs : -1;
}

void rankings(benchmark::State& state) {
    const ServerProcess server = serverFor(state);
    WirePlayer last(server);
    last.sendLog(today(), Mode::Shape, winningLog(today(), Mode::Shape, 9));
    const std::string daily = protocol::dailyRankingPath(today(), Mode::Shape);
    const std::string points = protocol::pointsRankingPath(Mode::Shape, protocol::Period::All);
    for ([[maybe_unused]] const auto once : state) {
        int present = 1;
        for (const int players : {100'000, 1'000'000}) {
            addPlayers(server, std::exchange(present, players) + 1, players);
            if (last.get(daily).json()["you"]["rank"] != players) {
                state.SkipWithError("the rank is wrong");
                return;
            }
            const std::string size = "_ms_" + std::to_string(players);
            state.counters["rank" + size] = askedMs(server, last.key, daily + "?limit=0");
            state.counters["page" + size] = askedMs(server, last.key, daily + "?limit=100&offset=1000");
            state.counters["points" + size] = askedMs(server, last.key, points + "&limit=100&offset=1000");
            // The baseline: a rank by counting those ahead.
            const auto start = std::chrono::steady_clock::now();
            server.sql("SELECT COUNT(*) FROM daily_results WHERE mode = 'shape' AND hints < 9");
            state.counters["counting" + size] =
                std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
        }
    }
}

BENCHMARK(rankings)->Apply(onBothEngines);

} // namespace
} // namespace orime::test
