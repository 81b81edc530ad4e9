// Each player's run, and the ratings.
#include <boost/algorithm/string/join.hpp>
#include <boost/algorithm/string/split.hpp>
#include <nlohmann/json.hpp>

#include "generator/modes/registry.h"
#include "geometry/notation.h"
#include "sync/server/store/store.h"

namespace orime::server {
namespace {

/// From four columns: rating, deviation, volatility and games.
Rating ratingAt(const Row& row, int first) {
    return {row.real(first), row.real(first + 1), row.real(first + 2), row.count(first + 3)};
}

/// From revision, goal, solution, week, folds, hints, hint_fold, hint_undo, last_hint, tries and skipped.
/// With hint_undo, hint_fold is the fold to make after undoing.
Run runFrom(const Row& row) {
    Run run{.state = {row.largeCount(0)}, .solution = parseFolds(row.text(2))};
    if (!row.isNull(3)) {
        run.week = parseDate(row.text(3));
    }
    protocol::RankedPuzzle puzzle{decodeGoal(nlohmann::json::parse(row.text(1))),
                                  static_cast<int>(run.solution.size()), run.week.has_value(),
                                  parseFolds(row.text(4)), row.count(5)};
    if (!row.isNull(6)) {
        puzzle.hint = Hint{row.isNull(7) ? 0 : row.count(7), parseMove(row.text(6)).fold};
    }
    if (!row.isNull(8)) {
        puzzle.last = row.text(8);
    }
    puzzle.tries = row.count(9);
    if (!row.isNull(10)) {
        run.skipped = parseFolds(row.text(10));
    }
    run.state.puzzle = std::move(puzzle);
    return run;
}

/// Gives a row for each mode that a player was ever dealt, or else one. Its first value is today.
std::string runQuery(const std::string& moreColumns, const std::string& players, const std::string& choice) {
    return R"(SELECT revision, goal, solution, week, folds, hints, hint_fold, hint_undo, last_hint, tries, skipped,
            (SELECT SUM(points) FROM points WHERE points.player = id AND period = 'all'),
            deals.mode, CASE WHEN day >= ? THEN dealt ELSE 0 END, rating, deviation, volatility, games,
            id, public_key, alias)" +
           moreColumns + " FROM " + players +
           R"( LEFT JOIN runs ON runs.player = id LEFT JOIN deals ON deals.player = id
            LEFT JOIN ratings ON ratings.player = id AND ratings.mode = deals.mode
        WHERE )" +
           choice;
}

/// From the rows of a runQuery().
Run wholeRunFrom(const std::vector<Row>& rows) {
    if (rows.empty() || rows[0].isNull(0)) {
        return {};
    }
    Run run = runFrom(rows[0]);
    run.state.points = rows[0].count(11);
    for (const Row& row : rows) {
        const Mode mode = parseMode(row.text(12));
        run.state.dealtToday[mode] = row.count(13);
        if (!row.isNull(14)) {
            run.ratings[mode] = ratingAt(row, 14);
        }
    }
    return run;
}

QVariantList cellsOfMove(const MoveRecord& move) {
    const protocol::RankedPuzzle& puzzle = move.puzzle;
    std::optional<std::string> hintFold;
    std::optional<int> hintUndo;
    if (puzzle.hint) {
        hintFold = toString(puzzle.hint->fold);
        hintUndo = puzzle.hint->undos > 0 ? std::optional(puzzle.hint->undos) : std::nullopt;
    }
    return Database::cellsOf(move.player, move.revision, toString(puzzle.folds), puzzle.hints, puzzle.tries,
                             hintFold, hintUndo, puzzle.last);
}

} // namespace

Player FoundRun::player() const {
    return playerAt(rows[0], 18);
}

Run FoundRun::run() const {
    return wholeRunFrom(rows);
}

Run Store::runOf(const Player& player, Date today) {
    return wholeRunFrom(database_.run(runQuery("", "players", "id = ?"), today, player.id));
}

std::map<std::string, FoundRun> Store::runsWithCredentials(const std::set<std::string>& hashes, Date today) {
    QVariantList cells = Database::cellsOf(today);
    for (const std::string& hash : hashes) {
        cells += Database::cellsOf(hash);
    }
    const std::string marks = boost::join(std::vector<std::string>(hashes.size(), "?"), ", ");
    std::map<std::string, FoundRun> runs;
    database_.forEach(
        runQuery(", hash", "credentials JOIN players ON id = credentials.player", "hash IN (" + marks + ")"),
        cells, [&](Row row) {
            FoundRun& found = runs.try_emplace(row.text(21), FoundRun{today}).first->second;
            found.rows.push_back(std::move(row));
        });
    return runs;
}

std::vector<std::string> Store::recentDeals(const Player& player, Mode mode) {
    std::vector<std::string> likenesses;
    for (const Row& row :
         database_.run("SELECT recent FROM deals WHERE player = ? AND mode = ? AND recent IS NOT NULL",
                       player.id, mode)) {
        boost::split(likenesses, row.text(0), [](char character) { return character == '\n'; });
    }
    return likenesses;
}

bool Store::putDeal(const Player& player, const Run& run, Date today,
                    const std::vector<std::string>& recent) {
    const Goal& goal = *run.state.puzzle.value().goal;
    const auto changed = database_.run(
        R"(INSERT INTO runs (player, revision, goal, solution, week, skipped, folds, hints, tries)
           SELECT id, ?, ?, ?, ?, ?, '', 0, 0 FROM players WHERE id = ?
           ON CONFLICT (player) DO UPDATE SET revision = excluded.revision, goal = excluded.goal,
               solution = excluded.solution, week = excluded.week, skipped = excluded.skipped,
               folds = '', hints = 0, tries = 0, hint_fold = NULL, hint_undo = NULL, last_hint = NULL
           WHERE runs.revision = excluded.revision - 1 RETURNING 1)",
        run.state.revision, goal.encode().dump(), toString(run.solution), run.week,
        run.skipped ? std::optional(toString(*run.skipped)) : std::nullopt, player.id);
    if (changed.empty()) {
        return false;
    }
    database_.run(R"(INSERT INTO deals (player, mode, day, dealt, recent) VALUES (?, ?, ?, ?, ?)
                      ON CONFLICT (player, mode)
                      DO UPDATE SET day = excluded.day, dealt = excluded.dealt, recent = excluded.recent)",
                  player.id, goal.mode(), today, run.state.dealtToday.at(goal.mode()),
                  boost::join(recent, "\n"));
    return true;
}

std::set<std::string> Store::putMoves(const std::vector<MoveRecord>& moves) {
    std::set<std::string> players;
    if (moves.empty()) {
        return players;
    }
    QVariantList cells;
    for (const MoveRecord& move : moves) {
        cells += cellsOfMove(move);
    }
    const std::vector<std::string> tuples(
        moves.size(),
        "(?, CAST(? AS BIGINT), ?, CAST(? AS INTEGER), CAST(? AS INTEGER), ?, CAST(? AS INTEGER), ?)");
    database_.forEach(
        R"(UPDATE runs SET revision = column2, folds = column3, hints = column4, tries = column5,
                             hint_fold = column6, hint_undo = column7, last_hint = column8, skipped = NULL
                         FROM (VALUES )" +
            boost::join(tuples, ", ") +
            ") AS made WHERE player = column1 AND revision = column2 - 1 RETURNING player",
        cells, [&](const Row& row) { players.insert(row.text(0)); });
    return players;
}

Bands Store::bandsOf(Mode mode) {
    Bands bands;
    for (const Row& row :
         database_.run("SELECT par, rating, deviation, volatility, games FROM bands WHERE mode = ?", mode)) {
        bands.played[row.count(0)] = ratingAt(row, 1);
    }
    return bands;
}

void Store::changeBand(Mode mode, int par, const Player& player,
                       const std::function<RatedBand(RatedBand)>& change) {
    database_.lock({Lock::Shared});
    RatedBand before{bandsOf(mode)(par)};
    for (const Row& row : database_.run(
             "SELECT player, games, ratings, deviations, outcomes FROM band_games WHERE mode = ? AND par = ?",
             mode, par)) {
        before.period[row.text(0)] = {row.count(1), row.real(2), row.real(3), row.real(4)};
    }
    const auto [band, period] = change(std::move(before));
    database_.run(
        R"(INSERT INTO bands (mode, par, rating, deviation, volatility, games) VALUES (?, ?, ?, ?, ?, ?)
                      ON CONFLICT (mode, par) DO UPDATE SET rating = excluded.rating,
                          deviation = excluded.deviation, volatility = excluded.volatility, games = excluded.games)",
        mode, par, band.value, band.deviation, band.volatility, band.games);
    if (period.empty()) {
        database_.run("DELETE FROM band_games WHERE mode = ? AND par = ?", mode, par);
        return;
    }
    const GameSums& sums = period.at(player.id);
    database_.run(R"(INSERT INTO band_games (mode, par, player, games, ratings, deviations, outcomes)
                      VALUES (?, ?, ?, ?, ?, ?, ?)
                      ON CONFLICT (mode, par, player) DO UPDATE SET games = excluded.games,
                          ratings = excluded.ratings, deviations = excluded.deviations, outcomes = excluded.outcomes)",
                  mode, par, player.id, sums.games, sums.ratings, sums.deviations, sums.outcomes);
}

void Store::putRating(const Player& player, Mode mode, const Rating& rating) {
    database_.run(
        R"(INSERT INTO ratings (player, mode, rating, deviation, volatility, games) VALUES (?, ?, ?, ?, ?, ?)
           ON CONFLICT (player, mode) DO UPDATE SET rating = excluded.rating, deviation = excluded.deviation,
               volatility = excluded.volatility, games = excluded.games)",
        player.id, mode, rating.value, rating.deviation, rating.volatility, rating.games);
    if (rating.games >= protocol::kGamesToBeListed) {
        listRating(player, mode, rating.rounded());
    }
}

} // namespace orime::server
