#pragma once

#include <functional>
#include <span>

#include "game/score.h"

// Glicko-2, with a puzzle's band, which is its mode and par, as the opponent.
namespace orime {

/// The pars that are dealt by the rating.
inline constexpr int kLeastRatedPar = 2;
inline constexpr int kMostRatedPar = 6;

/// The outcome of skipping a puzzle, or of watching its solution.
inline constexpr double kGivenUp = 0;

/// Of a player or a band. The default is a new player's.
struct Rating {
    double value = 1500;
    double deviation = 350;
    double volatility = 0.06;
    int games = 0;

    /// As it is shown.
    int rounded() const;

    bool operator==(const Rating&) const = default;
};

struct RatedGame {
    Rating opponent;
    double outcome = kGivenUp; ///< from 0 to 1
};

/// After one rating period. Time without games changes nothing, so neither does an empty period.
Rating afterPeriod(const Rating& before, std::span<const RatedGame> games);

/// The outcome of a win: a quarter for each star, and a quarter more if it is clean.
double outcomeOf(Score score, int tries, int par);

/// The band of that par, before any game.
Rating startingBand(int par);

struct RatedPair {
    Rating player;
    Rating band;
};

/// After one puzzle, which is a period of its own. Each is rated against what the other was before it.
RatedPair afterPuzzle(const RatedPair& before, double outcome);

/// The par whose band is nearest to the player; of two, the lower.
int nearestPar(const Rating& player, const std::function<Rating(int par)>& bandOf = startingBand);

} // namespace orime
