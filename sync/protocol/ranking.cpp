#include "sync/protocol/ranking.h"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "generator/modes/registry.h"
#include "sync/protocol/constants.h"
#include "sync/protocol/fields.h"

namespace orime::protocol {
namespace {

using nlohmann::json;

json toJson(Score score) {
    return {{"folds", score.folds}, {"hints", score.hints}};
}

Score scoreOf(const json& object) {
    return {countAt(object, "folds"), countAt(object, "hints")};
}

json toJson(const Entry& entry, std::optional<int> par) {
    json object;
    if (par) {
        object = toJson(entry.score);
        object["stars"] = entry.score.stars(*par);
    } else if (entry.rating) {
        object["rating"] = *entry.rating;
    } else {
        object["points"] = entry.points;
    }
    object["rank"] = entry.rank;
    object["alias"] = entry.alias;
    return object;
}

Entry entryOf(const json& object, bool isDaily) {
    Entry entry{countAt(object, "rank"), textAt(object, "alias")};
    if (isDaily) {
        entry.score = scoreOf(object);
    } else if (has(object, "rating")) {
        entry.rating = integerAt(object, "rating");
    } else {
        entry.points = countAt(object, "points");
    }
    return entry;
}

} // namespace

int barOf(Score score, int par) {
    return score.hints > 0 ? kBars - 1 : std::clamp(score.folds - par, 0, kBars - 2);
}

std::array<std::int64_t, kBars> Ranking::bars() const {
    std::array<std::int64_t, kBars> counts{};
    for (const Tally& tally : histogram) {
        counts[barOf(tally.score, par.value())] += tally.players;
    }
    return counts;
}

Ranking Ranking::parse(std::string_view body) {
    const json object = parseObject(body);
    Ranking ranking{.players = countAt(object, "players"), .signedIn = flagAt(object, "signed_in")};
    if (has(object, "histogram")) {
        ranking.par = std::min(countAt(object, "par"), kMaxSolutionFolds);
        for (const json& tally : arrayAt(object, "histogram")) {
            ranking.histogram.push_back({scoreOf(tally), countAt(tally, "players")});
        }
    }
    for (const json& entry : arrayAt(object, "entries")) {
        ranking.entries.push_back(entryOf(entry, ranking.par.has_value()));
    }
    if (has(object, "you")) {
        ranking.you = entryOf(objectAt(object, "you"), ranking.par.has_value());
    }
    return ranking;
}

std::string Ranking::encode() const {
    json object{{"players", players}, {"entries", json::array()}, {"signed_in", signedIn}};
    object["you"] = you ? toJson(*you, par) : json();
    for (const Entry& entry : entries) {
        object["entries"].push_back(toJson(entry, par));
    }
    if (par) {
        object["par"] = *par;
        json& tallies = object["histogram"] = json::array();
        for (const Tally& tally : histogram) {
            tallies.emplace_back(toJson(tally.score))["players"] = tally.players;
        }
    }
    return object.dump();
}

std::string dailyRankingPath(Date date, Mode mode) {
    return std::string(kDailyRankingPath).append(toString(date)).append("/").append(nameOf(mode));
}

std::string pointsRankingPath(Mode mode, Period period) {
    return std::string(kPointsRankingPath)
        .append(nameOf(mode))
        .append(period == Period::Week ? "?period=week" : "?period=all");
}

std::string ratingRankingPath(Mode mode) {
    return std::string(kRatingRankingPath).append(nameOf(mode));
}

std::string pagedPath(const std::string& rankingPath, int offset, int limit) {
    return rankingPath + (rankingPath.find('?') == std::string::npos ? "?" : "&") +
           "offset=" + std::to_string(offset) + "&limit=" + std::to_string(limit);
}

} // namespace orime::protocol
