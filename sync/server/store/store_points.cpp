// The tables that rank players by one number: their points, or their rating.
#include <algorithm>
#include <map>
#include <utility>

#include "sync/server/store/store.h"

namespace orime::server {
namespace {

constexpr auto kRatingPeriod = "rating";

std::string periodOf(std::optional<Date> week) {
    return week ? toString(*week) : "all";
}

} // namespace

void Store::addPoints(const Player& player, Mode mode, Date week, int points) {
    for (const std::string& period : {periodOf(week), periodOf({})}) {
        const std::optional<int> earlier = pointsOf(player, mode, period);
        putPoints(player, mode, period, earlier, earlier.value_or(0) + points);
    }
}

void Store::listRating(const Player& player, Mode mode, int rating) {
    putPoints(player, mode, kRatingPeriod, pointsOf(player, mode, kRatingPeriod), rating);
}

protocol::Ranking Store::pointsRanking(Mode mode, std::optional<Date> week, const View& view) {
    return rankingOf(mode, periodOf(week), view);
}

protocol::Ranking Store::ratingRanking(Mode mode, const View& view) {
    protocol::Ranking ranking = rankingOf(mode, kRatingPeriod, view);
    const auto relabel = [](protocol::Entry& entry) { entry.rating = std::exchange(entry.points, 0); };
    std::ranges::for_each(ranking.entries, relabel);
    if (ranking.you) {
        relabel(*ranking.you);
    }
    return ranking;
}

protocol::Ranking Store::rankingOf(Mode mode, const std::string& period, const View& view) {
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

void Store::putPoints(const Player& player, Mode mode, const std::string& period, std::optional<int> earlier,
                      int points) {
    database_.run(R"(INSERT INTO points (player, mode, period, points) VALUES (?, ?, ?, ?)
                      ON CONFLICT (player, mode, period) DO UPDATE SET points = excluded.points)",
                  player.id, mode, period, points);
    if (earlier) {
        countPoints(mode, period, *earlier, -1);
    }
    countPoints(mode, period, points, 1);
}

std::optional<int> Store::pointsOf(const Player& player, Mode mode, const std::string& period) {
    const auto rows = database_.run("SELECT points FROM points WHERE player = ? AND mode = ? AND period = ?",
                                    player.id, mode, period);
    return rows.empty() ? std::nullopt : std::optional(rows[0].count(0));
}

void Store::countPoints(Mode mode, const std::string& period, int points, int change) {
    database_.lock({Lock::Shared});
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
