#include "generator/modes/registry.h"
#include "sync/server/store/store.h"

namespace orime::server {
namespace {

Score scoreOf(const Row& row) {
    return {row.count(0), row.count(1)};
}

int rankOf(Score score, const std::vector<protocol::Tally>& histogram) {
    int rank = 1;
    for (const protocol::Tally& tally : histogram) {
        rank += tally.score.ranksAbove(score) ? tally.players : 0;
    }
    return rank;
}

} // namespace

std::optional<Score> Store::dailyScore(const Player& player, Date date, Mode mode) {
    const auto rows =
        database_.run("SELECT folds, hints FROM daily_results WHERE player = ? AND day = ? AND mode = ?",
                      player.id, date, mode);
    return rows.empty() ? std::nullopt : std::optional(scoreOf(rows[0]));
}

std::vector<DailyRecord> Store::dailyRecords(const Player& player) {
    std::vector<DailyRecord> records;
    for (const Row& row : database_.run(
             "SELECT folds, hints, day, mode, body, signature, tries FROM daily_results WHERE player = ?",
             player.id)) {
        records.push_back({parseDate(row.text(2)), parseMode(row.text(3)), scoreOf(row), row.count(6),
                           row.text(4), row.text(5)});
    }
    return records;
}

void Store::putDaily(const Player& player, const DailyRecord& record) {
    int tries = record.tries;
    for (const Row& earlier : database_.run(
             "SELECT folds, hints, tries FROM daily_results WHERE player = ? AND day = ? AND mode = ?",
             player.id, record.date, record.mode)) {
        countDaily(record.date, record.mode, scoreOf(earlier), -1);
        tries = earlier.count(2);
    }
    database_.run(R"(INSERT INTO daily_results (player, day, mode, hints, folds, tries, signature, body)
                      VALUES (?, ?, ?, ?, ?, ?, ?, ?)
                      ON CONFLICT (player, day, mode) DO UPDATE SET hints = excluded.hints,
                          folds = excluded.folds, tries = excluded.tries, signature = excluded.signature,
                          body = excluded.body)",
                  player.id, record.date, record.mode, record.score.hints, record.score.folds, tries,
                  record.signature, QByteArray::fromStdString(record.body));
    countDaily(record.date, record.mode, record.score, 1);
}

std::vector<MemberResult> Store::resultsOfMembers(const std::string& group, Date first, Date last) {
    std::vector<MemberResult> results;
    for (const Row& row : database_.run(R"(SELECT folds, hints, tries, player, day, mode FROM daily_results
                 WHERE player IN (SELECT player FROM members WHERE group_id = ?) AND day BETWEEN ? AND ?)",
                                        group, first, last)) {
        results.push_back(
            {row.text(3), parseDate(row.text(4)), parseMode(row.text(5)), scoreOf(row), row.count(2)});
    }
    return results;
}

LogBodies Store::dailyLogsOfMembers(const std::string& group, Date date, Mode mode) {
    LogBodies logs;
    for (const Row& row : database_.run(R"(SELECT player,
                 (SELECT body FROM daily_results WHERE player = members.player AND day = ? AND mode = ?)
             FROM members WHERE group_id = ?)",
                                        date, mode, group)) {
        if (!row.isNull(1)) {
            logs[row.text(0)] = row.text(1);
        }
    }
    return logs;
}

protocol::Ranking Store::dailyRanking(Date date, Mode mode, const View& view) {
    protocol::Ranking ranking{.signedIn = view.viewer.has_value()};
    read([&] {
        for (const Row& row : database_.run(R"(SELECT folds, hints, players FROM daily_counts
                                                WHERE day = ? AND mode = ? ORDER BY hints, folds)",
                                            date, mode)) {
            ranking.histogram.push_back({scoreOf(row), row.count(2)});
            ranking.players += row.count(2);
        }
        // The page is cut from the index first, so that only its own players are looked up.
        for (const Row& row : database_.run(R"(SELECT folds, hints, alias FROM (
                     SELECT folds, hints, player FROM daily_results WHERE day = ? AND mode = ?
                     ORDER BY hints, folds, player LIMIT ? OFFSET ?) AS page
                 JOIN players ON id = player ORDER BY hints, folds, player)",
                                            date, mode, view.limit, view.offset)) {
            ranking.entries.push_back({rankOf(scoreOf(row), ranking.histogram), row.text(2), scoreOf(row)});
        }
        if (const auto score = view.viewer ? dailyScore(*view.viewer, date, mode) : std::nullopt) {
            ranking.you = protocol::Entry{rankOf(*score, ranking.histogram), view.viewer->alias, *score};
        }
    });
    return ranking;
}

void Store::countDaily(Date date, Mode mode, Score score, int change) {
    database_.lock({Lock::Shared});
    database_.run(R"(INSERT INTO daily_counts (day, mode, hints, folds, players) VALUES (?, ?, ?, ?, ?)
                      ON CONFLICT (day, mode, hints, folds)
                      DO UPDATE SET players = daily_counts.players + excluded.players)",
                  date, mode, score.hints, score.folds, change);
    if (change < 0) {
        database_.run(
            "DELETE FROM daily_counts WHERE day = ? AND mode = ? AND hints = ? AND folds = ? AND players = 0",
            date, mode, score.hints, score.folds);
    }
}

} // namespace orime::server
