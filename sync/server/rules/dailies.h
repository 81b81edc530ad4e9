#pragma once

#include "game/attempt.h"
#include "sync/protocol/days.h"
#include "sync/protocol/requests.h"
#include "sync/server/rules/change.h"

namespace orime::server {

/// Throws Problem if a move is refused, or follows the win.
Attempt replayOn(const GoalPtr& goal, const Moves& moves);

/// Plays the log on that date's puzzle. Throws Problem unless its last move wins.
Score judge(const protocol::LogRequest& log);

/// Judges a log whose signature is good, to keep it if it is the player's best and answer with the standing.
Change acceptLog(const Player& player, const Request& request, protocol::Time now);

/// The store's ranking, with the puzzle's par.
protocol::Ranking dailyRanking(Store& store, Date date, Mode mode, const View& view);

} // namespace orime::server
