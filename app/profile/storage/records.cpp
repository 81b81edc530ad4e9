#include "app/profile/storage/records.h"

#include <algorithm>

#include "app/profile/practice.h"

namespace orime {

Slot Slot::of(const PlayRequest& request) {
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
    open.erase(win.slot);
    if (win.slot.kind == Slot::Kind::Daily) {
        addDaily(win.slot.daily, win.slot.mode, dailyResultOf(win.result));
    } else if (win.slot.kind == Slot::Kind::Practice) {
        std::vector<Result>& recent = recentPractice[win.slot.mode];
        recent.push_back(win.result);
        if (recent.size() > kRecentPractice) {
            recent.erase(recent.begin());
        }
    } else {
        addStars(win.slot.key, win.result.stars());
    }
}

DailyResult dailyResultOf(const Result& result) {
    return {result.stars(), result.counted ? std::optional(result.score) : std::nullopt};
}

} // namespace orime
