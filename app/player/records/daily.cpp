#include "app/player/records/daily.h"

#include <algorithm>

namespace orime {
namespace {

constexpr std::chrono::days kDay{1};

int runEndingOn(Date last, const DailyResults& results) {
    int days = 0;
    for (Date date = last; countsOn(date, results); date -= kDay) {
        ++days;
    }
    return days;
}

} // namespace

PlayRequest requestFor(const DailyOrigin& daily) {
    return {dailyPuzzle(daily.date, daily.mode), daily};
}

bool countsOn(Date date, const DailyResults& results) {
    return std::ranges::any_of(kModes, [&](Mode mode) {
        const auto result = results.find({date, mode});
        return result != results.end() && result->second.counted;
    });
}

int streakOn(Date today, const DailyResults& results) {
    return runEndingOn(countsOn(today, results) ? today : today - kDay, results);
}

int longestStreak(const DailyResults& results) {
    int longest = 0;
    for (const auto& [daily, result] : results) {
        if (!countsOn(daily.first + kDay, results)) {
            longest = std::max(longest, runEndingOn(daily.first, results));
        }
    }
    return longest;
}

} // namespace orime
