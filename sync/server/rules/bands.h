#pragma once

#include <cstddef>
#include <string>

#include "sync/server/store/records.h"

// How a server rates its bands: in periods of many players' games, in which no one player weighs much.
namespace orime::server {

/// A period ends once so many players have a game in it. Glickman advises 10 to 15 games for one.
inline constexpr std::size_t kPlayersInPeriod = 15;

/// The band after one more game, by a player who had that rating before it. The band's rating changes only if
/// the game ends its period, and then by less than 20 points for all of one player's games together.
RatedBand afterGame(RatedBand band, const std::string& player, const Rating& rating, double outcome);

} // namespace orime::server
