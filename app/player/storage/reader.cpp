#include "app/player/storage/reader.h"

#include <algorithm>

#include "app/player/storage/columns.h"
#include "app/player/storage/writing.h"
#include "generator/content/fresh_deal.h"
#include "generator/formats/safe_name.h"
#include "generator/modes/registry.h"
#include "geometry/input_error.h"
#include "geometry/notation.h"

namespace orime {
namespace {

constexpr auto kAttemptColumns =
    "origin, mode, daily, puzzle, goal, solution, par, name, begun, carried_hints, moves, moved_at, notes, "
    "rated";

OpenAttempt openAttemptOf(Row& row) {
    return {.goal = row.text(),
            .solution = row.skipNull() ? std::nullopt : std::optional(parseFolds(row.text())),
            .par = row.skipNull() ? std::nullopt : std::optional(row.count()),
            .name = row.text(),
            .begun = row.date(),
            .carriedHints = row.count(),
            .moves = row.moves(),
            .movedAt = row.time(),
            .notes = row.notes(),
            .isRated = row.count(0, 1) == 1};
}

/// The earliest of those that rank highest.
const Win& bestOf(const std::vector<Win>& wins) {
    return *std::ranges::min_element(wins, &Score::ranksAbove,
                                     [](const Win& win) { return win.result.score; });
}

} // namespace

Summary Reader::summary() {
    Summary summary;
    forEach("open_attempts", kAttemptColumns, [&](Row& row) {
        const auto open = summary.open.insert({row.attemptId(), openAttemptOf(row)}).first;
        open->second.isInSet = open->first.kind == AttemptId::Kind::Set;
        summary.latest = std::max(summary.latest, open->second.movedAt);
    });
    forEach("stars", "puzzle, stars", [&](Row& row) {
        const std::string key = row.text();
        summary.addStars(key, row.count(1, kMaxStars));
    });
    forEach("dailies", "daily, mode, stars, counted, folds, hints", [&](Row& row) {
        const Date date = row.date();
        const Mode mode = row.mode();
        summary.addDaily(
            date, mode,
            {row.count(1, kMaxStars), row.count(0, 1) == 1 ? std::optional(row.score()) : std::nullopt});
    });
    forEach("hints", "day, puzzle, hints",
            [&](Row& row) { summary.hints.insert({{row.date(), row.text()}, row.count()}); });
    forEach("settings", "name, value", [&](Row& row) { summary.settings.insert({row.string(), row.any()}); });
    forEach("drafts", "name, text", [&](Row& row) { summary.drafts.insert({row.string(), row.string()}); });
    forEach("borrowed", "puzzle", [&](Row& row) { summary.borrowed.insert(row.text()); });
    forEach("unproven", "code", [&](Row& row) { summary.unproven.insert(row.text()); });
    forEach(
        "wins", kWinColumns, [&](Row& row) { summary.add(row.win()); },
        "INDEXED BY wins_but_practice WHERE origin != 'practice' ORDER BY won_at, log");
    for (const Mode mode : kModes) {
        readRecentPractice(mode, summary);
    }
    summary.playerName = playerName();
    summary.packs = packs();
    summary.account = account();
    return summary;
}

QString Reader::playerName() {
    return QString::fromStdString(
        safeName(database_.value("SELECT name FROM player").toString().toStdString()));
}

PackFiles Reader::packs() {
    PackFiles packs;
    forEach("packs", "id, file", [&](Row& row) { packs.insert({row.string(), row.any().toByteArray()}); });
    return packs;
}

client::Account Reader::account() {
    client::Account account;
    const int badBefore = badRows_;
    forEach(
        "keys", "origin, seed, fingerprint", [&](Row& row) { account.keys.push_back(row.key()); },
        "ORDER BY rowid");
    forEach("membership", kMembershipColumns, [&](Row& row) { account.setMembership(row.membership()); });
    hasLostIdentity_ = hasLostIdentity_ || badRows_ > badBefore;
    forEach("unsent_logs", "request", [&](Row& row) {
        const client::NamedLog log(protocol::LogRequest::parse(row.text()));
        account.unsent.emplace(log.name, log);
    });
    forEach("refused_logs", "name, problem", [&](Row& row) {
        const QString name = row.string();
        client::dateOfLog(name); // which throws if the name is no log's
        account.refusals[name] = row.text();
    });
    return account;
}

void Reader::readRecentPractice(Mode mode, Summary& summary) {
    const auto add = [&](const auto& played) { summary.add(played); };
    std::vector<Win> wins;
    forEach("wins", kWinColumns, [&](Row& row) { wins.push_back(row.win()); },
            "WHERE origin = 'practice' AND mode = ? ORDER BY won_at DESC LIMIT ?",
            {column(mode), kRecentPractice});
    std::for_each(wins.rbegin(), wins.rend(), add);
    std::ranges::for_each(lastGames(mode, kRecentPractice), add);
    forEach("wins", "par", [&](Row& row) { summary.highestPracticePar[mode] = row.count(1); },
            "INDEXED BY practice_by_par WHERE origin = 'practice' AND mode = ? ORDER BY par DESC LIMIT 1",
            {column(mode)});
    forEach(
        "wins", "par",
        [&](Row& row) {
            int& highest = summary.highestPerfectPar[mode];
            highest = std::max(highest, row.count(1));
        },
        "INDEXED BY practice_by_par WHERE origin = 'practice' AND mode = ? AND folds <= par AND hints = 0 "
        "ORDER BY par DESC LIMIT 1",
        {column(mode)});
}

/// The oldest first.
std::vector<PracticeGame> Reader::lastGames(Mode mode, int most) {
    std::vector<PracticeGame> games;
    forEach("rated_games", kGameColumns, [&](Row& row) { games.push_back(row.game()); },
            "WHERE mode = ? ORDER BY played_at DESC, puzzle DESC LIMIT ?", {column(mode), most});
    std::ranges::reverse(games);
    return games;
}

Statistics Reader::statistics() {
    Statistics statistics;
    const int furthest = static_cast<int>(statistics.winsByFoldsOverPar.size()) - 1;
    forEach("wins", kWinColumns, [&](Row& row) {
        const Win win = row.win();
        const Result& result = win.result;
        ++statistics.wins;
        statistics.perfectWins += result.stars() == kMaxStars ? 1 : 0;
        statistics.cleanWins += result.isClean() ? 1 : 0;
        ++statistics.winsByFoldsOverPar[std::clamp(result.score.folds - result.par, 0, furthest)];
        ++statistics.winsByDay[win.won];
    });
    return statistics;
}

std::vector<std::pair<AttemptId, OpenAttempt>> Reader::closedAttempts(int most) {
    std::vector<std::pair<AttemptId, OpenAttempt>> closed;
    forEach("closed_attempts", kAttemptColumns,
            [&](Row& row) {
                const AttemptId id = row.attemptId();
                closed.emplace_back(id, openAttemptOf(row));
            },
            "ORDER BY moved_at DESC LIMIT ?", {most});
    return closed;
}

std::vector<std::string> Reader::practised(Mode mode) {
    // An unrated win has no game, and a skip has no win.
    std::multimap<std::int64_t, std::string> oldestFirst;
    const auto note = [&](Row& row) { oldestFirst.insert({row.time(), row.text()}); };
    forEach("wins", "won_at, likeness", note,
            "WHERE origin = 'practice' AND mode = ? ORDER BY won_at DESC LIMIT ?",
            {column(mode), kMostRecentDeals});
    forEach("rated_games", "played_at, likeness", note, "WHERE mode = ? ORDER BY played_at DESC LIMIT ?",
            {column(mode), kMostRecentDeals});
    forEach("skips", "skipped_at, likeness", note, "WHERE mode = ? ORDER BY skipped_at DESC LIMIT ?",
            {column(mode), kMostRecentDeals});
    std::vector<std::string> recent;
    for (const auto& [time, likeness] : oldestFirst) {
        noteRecent(recent, likeness);
    }
    return recent;
}

std::vector<RatingPoint> Reader::ratingHistory(Mode mode, int most) {
    const std::vector<PracticeGame> games = lastGames(mode, most);
    std::vector<RatingPoint> points;
    if (!games.empty() && std::ssize(games) < most) {
        points.push_back({games.front().day, Rating().rounded()});
    }
    for (const PracticeGame& game : games) {
        points.push_back({game.day, game.after.rounded()});
    }
    return points;
}

bool Reader::isRated(Mode mode, const std::string& key) {
    return database_
        .value("SELECT 1 FROM rated_games WHERE mode = ? AND puzzle = ?", {column(mode), column(key)})
        .isValid();
}

std::vector<DailyLog> Reader::logsToSend(Date since) {
    std::vector<DailyLog> logs;
    for (const auto& [daily, wins] : countedWins(since)) {
        logs.push_back({daily.first, daily.second, wins.front().log});
        if (const Win& best = bestOf(wins); &best != &wins.front()) {
            logs.push_back({daily.first, daily.second, best.log});
        }
    }
    return logs;
}

Reader::WinsByDaily Reader::countedWins(Date since) {
    WinsByDaily wins;
    forEach("wins", kWinColumns,
            [&](Row& row) {
                const Win win = row.win();
                wins[{win.id.daily, win.id.mode}].push_back(win);
            },
            "WHERE origin = 'daily' AND counted AND daily >= ? ORDER BY won_at, log", {column(since)});
    return wins;
}

void Reader::forEach(const QString& table, const QString& columns, const std::function<void(Row&)>& read,
                     const QString& clauses, const QVariantList& values) {
    std::map<qint64, std::string> causes;
    const QString sql = QString("SELECT rowid, %1 FROM %2 %3").arg(columns, table, clauses);
    database_.forEach(sql, values, [&](const QSqlQuery& query) {
        Row row(query);
        const qint64 rowId = row.any().toLongLong();
        try {
            read(row);
        } catch (const UnknownMode&) {
            return;
        } catch (const InputError& error) {
            causes[rowId] = error.what();
        }
    });
    if (causes.empty()) {
        return;
    }
    badRows_ += static_cast<int>(causes.size());
    try {
        database_.transact([&] {
            for (const auto& [rowId, cause] : causes) {
                setAsideRow(database_, table, rowId, cause);
            }
        });
    } catch (const StorageError& error) {
        // On a disk that takes no writes the rows stay, and are passed over again next time.
        if (error.kind() != StorageError::Kind::Unavailable) {
            throw;
        }
    }
}

} // namespace orime
