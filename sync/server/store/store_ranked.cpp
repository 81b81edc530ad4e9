#include <nlohmann/json.hpp>

#include "geometry/notation.h"
#include "sync/server/store/store.h"

namespace orime::server {
namespace {

std::string periodOf(std::optional<Date> week) {
    return week ? toString(*week) : "all";
}

/// From revision, goal, solution, week, folds, hints, hint_fold, hint_undo and last_hint. With hint_undo,
/// hint_fold is the fold to make after undoing.
Run runFrom(const Row& row) {
    Run run{.state = {row.largeCount(0)}, .solution = parseFolds(row.text(2))};
    if (!row.isNull(3)) {
        run.week = parseDate(row.text(3));
    }
    protocol::RankedPuzzle puzzle{decodeGoal(nlohmann::json::parse(row.text(1))),
                                  static_cast<int>(run.solution.size()), run.week.has_value(),
                                  parseFolds(row.text(4)), row.count(5)};
    const std::optional<Fold> hinted =
        row.isNull(6) ? std::nullopt : std::optional(parseMove(row.text(6)).fold);
    if (!row.isNull(7)) {
        puzzle.hint = UndoHint{row.count(7), hinted};
    } else if (hinted) {
        puzzle.hint = *hinted;
    }
    if (!row.isNull(8)) {
        puzzle.last = row.text(8);
    }
    run.state.puzzle = std::move(puzzle);
    return run;
}

} // namespace

Run Store::runOf(const Player& player, Date today) {
    // One statement, since every move waits for it. It gives a row for each mode dealt today, or else one.
    const auto rows = database_.run(
        R"(SELECT revision, goal, solution, week, folds, hints, hint_fold, hint_undo, last_hint,
               deals.mode, dealt,
               (SELECT SUM(points) FROM points
                WHERE points.player = runs.player AND period = ?)
           FROM runs LEFT JOIN deals ON deals.player = runs.player AND day >= ? WHERE runs.player = ?)",
        periodOf({}), today, player.id);
    Run run = rows.empty() ? Run{} : runFrom(rows[0]);
    for (const Row& row : rows) {
        if (!row.isNull(9)) {
            run.state.dealtToday[parseMode(row.text(9))] = row.count(10);
        }
        run.state.points = row.count(11);
    }
    return run;
}

bool Store::advanceRun(const Player& player, const Run& run) {
    const protocol::RankedPuzzle& puzzle = run.state.puzzle.value();
    std::optional<std::string> hintFold;
    std::optional<int> hintUndo;
    if (puzzle.hint && std::holds_alternative<Fold>(*puzzle.hint)) {
        hintFold = toString(std::get<Fold>(*puzzle.hint));
    } else if (puzzle.hint) {
        const auto& [count, then] = std::get<UndoHint>(*puzzle.hint);
        hintUndo = count;
        hintFold = then ? std::optional(toString(*then)) : std::nullopt;
    }
    const auto changed = database_.run(
        R"(INSERT INTO runs (player, revision, goal, solution, week, folds, hints, hint_fold, hint_undo,
                              last_hint)
           SELECT id, ?, ?, ?, ?, ?, ?, ?, ?, ? FROM players WHERE id = ?
           ON CONFLICT (player) DO UPDATE SET revision = excluded.revision, goal = excluded.goal,
               solution = excluded.solution, week = excluded.week, folds = excluded.folds,
               hints = excluded.hints, hint_fold = excluded.hint_fold, hint_undo = excluded.hint_undo,
               last_hint = excluded.last_hint
           WHERE runs.revision = excluded.revision - 1 RETURNING 1)",
        run.state.revision, puzzle.goal->encode().dump(), toString(run.solution), run.week,
        toString(puzzle.folds), puzzle.hints, hintFold, hintUndo, puzzle.last, player.id);
    return !changed.empty();
}

void Store::putDealt(const Player& player, Mode mode, Date today, int dealt) {
    database_.run(R"(INSERT INTO deals (player, mode, day, dealt) VALUES (?, ?, ?, ?)
                      ON CONFLICT (player, mode) DO UPDATE SET day = excluded.day, dealt = excluded.dealt)",
                  player.id, mode, today, dealt);
}

void Store::addPoints(const Player& player, Mode mode, Date week, int points) {
    for (const std::string& period : {periodOf(week), periodOf({})}) {
        const std::optional<int> earlier = pointsOf(player, mode, period);
        const int total = earlier.value_or(0) + points;
        database_.run(R"(INSERT INTO points (player, mode, period, points) VALUES (?, ?, ?, ?)
                          ON CONFLICT (player, mode, period) DO UPDATE SET points = excluded.points)",
                      player.id, mode, period, total);
        if (earlier) {
            countPoints(mode, period, *earlier, -1);
        }
        countPoints(mode, period, total, 1);
    }
}

protocol::Ranking Store::pointsRanking(Mode mode, std::optional<Date> week, const View& view) {
    const std::string period = periodOf(week);
    protocol::Ranking ranking{.signedIn = view.viewer.has_value()};
    read([&] {
        std::map<int, int> rankByPoints;
        for (const Row& row : database_.run("SELECT points, players FROM point_counts WHERE mode = ? AND "
                                            "period = ? ORDER BY points DESC",
                                            mode, period)) {
            rankByPoints[row.count(0)] = ranking.players + 1;
            ranking.players += row.count(1);
        }
        const auto entryOf = [&](const std::string& alias, int points) {
            return protocol::Entry{.rank = rankByPoints[points], .alias = alias, .points = points};
        };
        for (const Row& row : database_.run(R"(SELECT alias, points FROM (
                     SELECT points, player FROM points WHERE mode = ? AND period = ?
                     ORDER BY points DESC, player LIMIT ? OFFSET ?) AS page
                 JOIN players ON id = player ORDER BY points DESC, player)",
                                            mode, period, view.limit, view.offset)) {
            ranking.entries.push_back(entryOf(row.text(0), row.count(1)));
        }
        if (const auto points = view.viewer ? pointsOf(*view.viewer, mode, period) : std::nullopt) {
            ranking.you = entryOf(view.viewer->alias, *points);
        }
    });
    return ranking;
}

std::optional<int> Store::pointsOf(const Player& player, Mode mode, const std::string& period) {
    const auto rows = database_.run("SELECT points FROM points WHERE player = ? AND mode = ? AND period = ?",
                                    player.id, mode, period);
    return rows.empty() ? std::nullopt : std::optional(rows[0].count(0));
}

void Store::countPoints(Mode mode, const std::string& period, int points, int change) {
    database_.lock({Lock::Counts});
    database_.run(R"(INSERT INTO point_counts (mode, period, points, players) VALUES (?, ?, ?, ?)
                      ON CONFLICT (mode, period, points)
                      DO UPDATE SET players = point_counts.players + excluded.players)",
                  mode, period, points, change);
    if (change < 0) {
        database_.run("DELETE FROM point_counts WHERE mode = ? AND period = ? AND points = ? AND players = 0",
                      mode, period, points);
    }
}

} // namespace orime::server
