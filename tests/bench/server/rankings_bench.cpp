// What a ranking, a group's table or a set's costs as one day fills with players.
#include <ctime>
#include <span>

#include "sync/protocol/group_requests.h"
#include "sync/protocol/ranking.h"
#include "sync/protocol/set_requests.h"
#include "tests/bench/server/load.h"

namespace orime::test {
namespace {

/// Rows as the server would write them, but with no real signatures, which a ranking never reads.
void addPlayers(const ServerProcess& server, int count) {
    const QString numbered =
        QString("WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < %1) ")
            .arg(count);
    const QString day = QString::fromStdString(toString(today()));
    for (const QString& rows :
         QStringList{"players SELECT 'p' || n, 'k' || n, 'a' || n",
                     "daily_results SELECT 'p' || n, '" + day + "', 'shape', n % 7, 6 + n % 11, '', '', 20",
                     "points SELECT 'p' || n, 'shape', 'all', 10 * (1 + n % 500)",
                     "ratings SELECT 'p' || n, 'shape', 1500 + n % 1500, 80, 0.06, 30",
                     "points SELECT 'p' || n, 'shape', 'rating', 1500 + n % 1500"}) {
        server.sql(numbered + "INSERT INTO " + rows + " FROM numbers");
    }
    // The group's other members lie far apart among the players.
    server.sql(numbered +
               QString("INSERT INTO members SELECT id, 'p' || n, 'n' || n, n FROM numbers, player_groups "
                       "WHERE n % %1 = 0")
                   .arg((count + 1) / protocol::kMaxMembers));
    // Each of them has a result at every puzzle of its set, and every other player one in a set elsewhere.
    server.sql(
        "INSERT INTO set_results SELECT set_id, puzzle, player, group_id, 1, 4, serial % 3, 4 + puzzle, 0, "
        "'', '' "
        "FROM set_puzzles, members");
    const QString elsewhere = QString("'g' || (n / %1)").arg(protocol::kMaxMembers);
    const QString firsts = QString(" FROM numbers WHERE n = 1 OR n % %1 = 0").arg(protocol::kMaxMembers);
    for (const QString& rows : QStringList{
             "player_groups SELECT " + elsewhere + ", 'Other', 'c' || n, 0" + firsts,
             "puzzle_sets SELECT " + elsewhere + ", " + elsewhere + ", 1, NULL, 'Other', NULL" + firsts,
             "set_puzzles SELECT " + elsewhere + ", 1, '', ''" + firsts,
             "members SELECT " + elsewhere + ", 'p' || n, 'n' || n, n FROM numbers",
             "set_results SELECT " + elsewhere + ", 1, 'p' || n, " + elsewhere +
                 ", 1, 4, 0, 4, 0, '', '' FROM numbers"}) {
        server.sql(numbered + "INSERT INTO " + rows);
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

/// A server with that many players on one day, of whom ours ranks last, and is in a full group.
struct Day {
    Day(const benchmark::State& state, int count) : players(count), server(serverFor(state)), last(server) {
        last.sendLog(today(), Mode::Shape, winningLog(today(), Mode::Shape, 9));
        for (int skipped = 0; skipped <= protocol::kGamesToBeListed; ++skipped) {
            last.play("next");
        }
        group = last.post("/v1/groups", {{"name", "Full"}, {"nickname", "Last"}}).json().at("group");
        const nlohmann::json set = WirePlayer::setOf(
            group, std::vector(protocol::kMaxPuzzlesOfSet, dailyPuzzle(today(), Mode::Shape)));
        last.post("/v1/sets", set);
        setTable = protocol::setTablePath(group, set["set"]);
        addPlayers(server, players - 1);
    }

    int players;
    ServerProcess server;
    WirePlayer last;
    std::string group;
    std::string setTable;
};

/// Of the server's own process, so without PostgreSQL's.
double serverMilliseconds(const Day& day) {
    clockid_t clock{};
    timespec used{};
    clock_getcpuclockid(day.server.pid(), &clock);
    clock_gettime(clock, &used);
    return static_cast<double>(used.tv_sec) * 1e3 + static_cast<double>(used.tv_nsec) / 1e6;
}

/// The days take turns, so that a change in the machine's speed meets both. Beside the median, it gives the
/// server's CPU time, which other work on the machine hardly changes.
void compare(benchmark::State& state, std::span<Day> days, const std::string& name, int rounds,
             const std::function<void(Day&)>& ask) {
    std::map<int, std::vector<double>> times;
    std::map<int, double> cpu;
    for (int round = 0; round < rounds; ++round) {
        for (Day& day : days) {
            const double cpuBefore = serverMilliseconds(day);
            const auto start = std::chrono::steady_clock::now();
            ask(day);
            times[day.players].push_back(
                std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
            cpu[day.players] += serverMilliseconds(day) - cpuBefore;
        }
    }
    for (auto& [players, each] : times) {
        std::ranges::sort(each);
        state.counters[name + "_ms_" + std::to_string(players)] = each[each.size() / 2];
        state.counters[name + "_cpu_ms_" + std::to_string(players)] = cpu[players] / rounds;
    }
}

void rankings(benchmark::State& state) {
    std::array<Day, 2> days{Day(state, 100'000), Day(state, 1'000'000)};
    const std::string daily = protocol::dailyRankingPath(today(), Mode::Shape);
    const std::string points = protocol::pointsRankingPath(Mode::Shape, protocol::Period::All);
    const std::string rating = protocol::ratingRankingPath(Mode::Shape) + "?limit=0";
    const auto groupsDay = [](Day& day) {
        return day.last.get(protocol::groupDayPath(day.group, today(), Mode::Shape));
    };
    const auto groupsWeek = [](Day& day) {
        return day.last.get(protocol::groupWeekPath(day.group, today()));
    };
    const auto setsTable = [](Day& day) { return day.last.get(day.setTable); };
    const auto getting = [](const std::string& path) { return [path](Day& day) { day.last.get(path); }; };
    for (Day& day : days) {
        day.last.wire.reconnect(); // it may have been idle for longer than the server allows
        if (day.last.get(daily).json()["you"]["rank"] != day.players ||
            day.last.get(points + "&limit=100&offset=1000").json()["entries"].size() != 100 ||
            day.last.get(rating).json()["you"]["rank"] != day.players ||
            groupsDay(day).json()["entries"][protocol::kMaxMembers - 1]["rank"] != protocol::kMaxMembers ||
            setsTable(day).json()["entries"][protocol::kMaxMembers - 1]["results"]
                                 [protocol::kMaxPuzzlesOfSet - 1]["hints"] != 2 ||
            groupsWeek(day).json()["entries"].size() != protocol::kMaxMembers) {
            state.SkipWithError("the ranking is wrong");
            return;
        }
    }
    for ([[maybe_unused]] const auto once : state) {
        compare(state, days, "rank", 500, getting(daily + "?limit=0"));
        compare(state, days, "page", 500, getting(daily + "?limit=100&offset=1000"));
        compare(state, days, "points", 500, getting(points + "&limit=100&offset=1000"));
        compare(state, days, "rating", 500, getting(rating));
        compare(state, days, "group_day", 500, groupsDay);
        compare(state, days, "group_week", 500, groupsWeek);
        compare(state, days, "set_table", 100, setsTable);
        // The baseline: a rank by counting those ahead.
        compare(state, days, "counting", 5, [](Day& day) {
            day.server.sql("SELECT COUNT(*) FROM daily_results WHERE mode = 'shape' AND hints < 9");
        });
    }
}

BENCHMARK(rankings)->Apply(onBothEngines);

} // namespace
} // namespace orime::test
