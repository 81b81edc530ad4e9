#pragma once

#include <string>

#include "sync/protocol/days.h"
#include "sync/protocol/set_requests.h"
#include "sync/server/rules/change.h"

// What changes a group's sets. A code spells out a solution, so reading it and replaying a log only fold the
// paper: nothing here searches, and no par is proven.
namespace orime::server {

/// Plays the moves on that code's puzzle. The result is not late. Throws InputError.
protocol::SetResult judgeSetLog(const std::string& code, const Moves& moves);

// Each of these requests has a good signature, and names that player.

/// Throws InputError, naming the first puzzle whose code cannot be played.
Change giveSet(const Player& player, protocol::GiveSetRequest request);
/// `log` is what the request's body holds.
Change acceptSetLog(Store& store, const Player& player, const protocol::SetLogRequest& log,
                    const Request& request, protocol::Time now);
Change eraseSet(const Player& player, const protocol::EraseSetRequest& request);

} // namespace orime::server
