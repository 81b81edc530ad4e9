#pragma once

#include <QString>

#include "app/player/progress/play_request.h"
#include "app/player/progress/results.h"

namespace orime {

PlayRequest requestFor(const DailyOrigin& daily);

/// A daily counts if it was begun on its date and won by the end of the next.
constexpr bool dailyCounts(Date date, Date begun, Date won) {
    return begun == date && won <= date + std::chrono::days(1);
}

/// The run of dates on which either daily counts, up to today; up to yesterday while today's are unwon.
int streakOn(Date today, const DailyResults& results);

int longestStreak(const DailyResults& results);

/// "12-day streak", translated.
QString streakText(int days);

/// A few lines to paste into a message. They give away neither the target nor a fold.
QString dailyResultText(const DailyOrigin& daily, const Result& result, int streak);

} // namespace orime
