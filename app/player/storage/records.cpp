#include "app/player/storage/records.h"

#include <algorithm>

#include "app/player/progress/practice.h"

namespace orime {

AttemptId AttemptId::of(const PlayRequest& request) {
    const Goal& goal = *request.puzzle.goal;
    const auto* daily = std::get_if<DailyOrigin>(&request.origin);
    return {static_cast<Kind>(request.origin.index()), goal.mode(), daily ? daily->date : Date{},
            keyOf(goal)};
}

void Summary::addStars(const std::string& key, int count) {
    int& best = stars[key];
    best = std::max(best, count);
}

void Summary::addDaily(Date date, Mode mode, const DailyResult& result) {
    DailyResult& best = dailies[{date, mode}];
    best.stars = std::max(best.stars, result.stars);
    if (result.counted && (!best.counted || result.counted->ranksAbove(*best.counted))) {
        best.counted = result.counted;
    }
}

void Summary::add(const Win& win) {
    latest = std::max(latest, win.wonAt);
    if (win.id.kind == AttemptId::Kind::Practice) {
        std::vector<Win>& recent = recentPractice[win.id.mode];
        recent.push_back(win);
        if (recent.size() > kRecentPractice) {
            recent.erase(recent.begin());
        }
        return;
    }
    wins[win.id.key].push_back(win);
    if (win.id.kind == AttemptId::Kind::Daily) {
        addDaily(win.id.daily, win.id.mode, dailyResultOf(win.result));
    } else {
        addStars(win.id.key, win.result.stars());
    }
}

bool Summary::lowerPar(const std::string& key, int par) {
    const auto found = wins.find(key);
    const auto isTooHigh = [&](const Win& win) {
        return win.id.kind == AttemptId::Kind::Shared && win.result.par > par;
    };
    if (found == wins.end() || std::ranges::none_of(found->second, isTooHigh)) {
        return false;
    }
    stars.erase(key);
    for (Win& win : found->second) {
        if (isTooHigh(win)) {
            win.result.par = par;
        }
        if (win.id.kind != AttemptId::Kind::Daily) {
            addStars(key, win.result.stars());
        }
    }
    return true;
}

DailyResult dailyResultOf(const Result& result) {
    return {result.stars(), result.counted ? std::optional(result.score) : std::nullopt};
}

} // namespace orime
