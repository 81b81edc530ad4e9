#pragma once

#include "app/player/records/play_request.h"
#include "app/player/records/results.h"

namespace orime {

PlayRequest requestFor(const DailyOrigin& daily);

/// A daily counts if it is won on its date or by the end of the next. So does one that was begun on its date
/// and won after a flight west, on the date before.
constexpr bool dailyCounts(Date date, Date begun, Date won) {
    return (won >= date || begun >= date) && won <= date + std::chrono::days(1);
}

/// Whether any daily of that date counts.
bool countsOn(Date date, const DailyResults& results);

/// The run of dates on which any daily counts, up to today; up to yesterday while today's are unwon.
int streakOn(Date today, const DailyResults& results);

int longestStreak(const DailyResults& results);

} // namespace orime
