#pragma once

#include <QString>

#include "app/player/progress/play_request.h"
#include "app/player/progress/results.h"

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

/// "12-day streak", translated.
QString streakText(int days);

/// A square for each fold that stayed (green), each that was taken back (white) and each hint (yellow). The
/// middle of a long row is left out.
QString squaresOf(const Moves& log);

/// A few lines to paste into a message. They give away neither the target nor a fold. The squares are those
/// of `firstLog`, which is DailyResult::log.
QString dailyResultText(const DailyOrigin& daily, const Result& result, int streak,
                        const Moves& firstLog = {});

/// The same for a shared puzzle, from the log of that win.
QString sharedResultText(const Puzzle& puzzle, const Result& result, const Moves& log);

} // namespace orime
