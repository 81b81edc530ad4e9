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
    open.erase(win.id);
    if (win.id.kind == AttemptId::Kind::Daily) {
        addDaily(win.id.daily, win.id.mode, dailyResultOf(win.result));
    } else if (win.id.kind == AttemptId::Kind::Practice) {
        std::vector<Result>& recent = recentPractice[win.id.mode];
        recent.push_back(win.result);
        if (recent.size() > kRecentPractice) {
            recent.erase(recent.begin());
        }
    } else {
        addStars(win.id.key, win.result.stars());
    }
}

DailyResult dailyResultOf(const Result& result) {
    return {result.stars(), result.counted ? std::optional(result.score) : std::nullopt};
}

} // namespace orime
