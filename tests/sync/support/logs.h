#pragma once

#include "game/move.h"
#include "generator/content/calendar.h"
#include "sync/protocol/days.h"

namespace orime::test {

/// When this test began. Its servers' clocks stand there, so that midnight cannot fall in it.
protocol::Time serverTime();

/// The servers' date.
Date today();

/// A log that wins that daily at par, after that many hints and folds taken back.
Moves winningLog(Date date, Mode mode, int hints = 0, int slips = 0);

/// One of the ways to win in one fold more than par, if there is one.
std::optional<Moves> longerLog(Date date, Mode mode);

/// A shortest solution, found from the goal alone, as a ranked player must.
Folds solutionOf(const GoalPtr& goal);

} // namespace orime::test
