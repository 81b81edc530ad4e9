#pragma once

#include <cstdint>
#include <optional>
#include <stop_token>

#include "generator/search/looks.h"
#include "geometry/fold.h"
#include "geometry/sheet.h"

namespace orime {

/// What it takes to find a target.
struct Challenge {
    Folds solution;             ///< a shortest
    std::int64_t ways = 1;      ///< how many shortest solutions there are
    bool yieldsToGreed = false; ///< taking the best match at each step makes par

    // Of `solution`:
    int dips = 0;         ///< folds after which the match is lower
    int orderedPairs = 0; ///< neighbouring folds that cannot change places
    int largeFlaps = 0;   ///< folds that move more than half the silhouette
};

/// Measures a solution that is known to be a shortest, and to be one of that many.
Challenge challengeOf(const Folds& shortest, std::int64_t ways, const Sheet& sheet = Sheet::square());

/// Nothing if a shorter way reaches the same silhouette, or if stopped. The solution that is
/// measured is the greedy one where there is one, and else these folds.
std::optional<Challenge> challengeIfShortest(const Folds& folds, const std::stop_token& stop,
                                             Sheet sheet = Sheet::square());

/// How much thought it rewards, from 0 to 60.
int depthOf(const Challenge& challenge);

/// From 1 to 100. A model, whose weights have not been checked against players.
int difficultyOf(const Challenge& challenge, const Looks& looks);

} // namespace orime
