#pragma once

#include <memory>
#include <optional>
#include <set>
#include <stop_token>
#include <string>
#include <vector>

#include "generator/content/calendar.h"
#include "generator/content/deal.h"

// Deals for practice and ranked play, which should be new to the player and give no other puzzle away.
namespace orime {

/// The dailies of this many days before and after today are not dealt.
inline constexpr int kReservedDays = 31;

/// How many of a player's puzzles count as lately had, in practice and on the command line.
inline constexpr int kMostRecentDeals = 1000;

struct FreshRequest {
    Mode mode{};
    int par = 3;
    Date today;
    std::vector<std::string> recent; ///< the likenesses that this player has had lately, newest first
    Sheet sheet;
};

/// Puts the likeness first, and forgets any past kMostRecentDeals.
void noteRecent(std::vector<std::string>& recent, const std::string& likeness);

/// The likenesses of the mode's levels, and of its dailies within kReservedDays of that day.
std::shared_ptr<const std::set<std::string>> reservedLikenesses(Mode mode, Date today);

/// Any good puzzle of that par, in any turn and place, with the promises of deal().
///
/// It is not a reserved one. Nor is it a recent one while others remain; when none do, the older ones come
/// back first.
std::optional<Puzzle> dealFresh(const FreshRequest& request, Random& random,
                                const std::stop_token& stop = {});

} // namespace orime
