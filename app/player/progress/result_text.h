#pragma once

#include <QString>

#include "app/player/records/play_request.h"
#include "app/player/records/results.h"

namespace orime {

/// "★★☆"
QString starRowOf(int stars);

/// "12-day streak", translated.
QString streakText(int days);

/// A square for each fold that stayed (green), each that was taken back (white) and each hint (yellow). The
/// middle of a long row is left out.
QString squaresOf(const Moves& log);

/// A few lines to paste into a message. They give away neither the target nor a fold. The squares are those
/// of `firstLog`, which is DailyResult::log.
QString dailyResultText(const DailyOrigin& daily, const Result& result, int streak,
                        const Moves& firstLog = {});

/// The same for a shared puzzle, from the log of that win. One from a pack has the pack's title, and its
/// number there.
QString sharedResultText(const Puzzle& puzzle, const Result& result, const Moves& log,
                         const QString& pack = {}, int number = 0);

/// One result for all the dailies of that date that count, a line each. It gives no more away.
QString dayResultText(Date date, const DailyResults& results, int streak);

} // namespace orime
