#pragma once

#include <cstdint>
#include <optional>
#include <stop_token>

#include "generator/search/looks.h"
#include "geometry/fold.h"
#include "geometry/sheet.h"

namespace orime {

/// More shortest solutions than this make no difference to a target's depth.
inline constexpr std::int64_t kManyWays = 32;

/// What it takes to find a target.
struct Challenge {
    Folds solution;             ///< a shortest
    std::int64_t ways = 1;      ///< how many shortest solutions there are, if under kManyWays
    bool yieldsToGreed = false; ///< taking the best match at each step makes par

    // Of `solution`:
    int dips = 0;         ///< folds after which the match is lower
    int orderedPairs = 0; ///< neighbouring folds that cannot change places
    int largeFlaps = 0;   ///< folds that move more than half the silhouette
};

/// Measures a solution that is known to be a shortest, and to be one of that many.
Challenge challengeOf(const Folds& shortest, std::int64_t ways, const Sheet& sheet = Sheet::square());

/// Whether no shorter way reaches the silhouette of these folds. False too if it was stopped.
bool provesShortest(const Folds& folds, const std::stop_token& stop, Sheet sheet);

/// The greedy solution for the silhouette of these folds where there is one, and else these folds. Nothing if
/// a shorter way reaches it, or if stopped.
std::optional<Folds> plainestIfShortest(const Folds& folds, const std::stop_token& stop, Sheet sheet);

/// How many solutions are as short as this shortest one, as far as kManyWays. It takes ten times as long as
/// proving that it is one.
std::optional<std::int64_t> waysLike(const Folds& shortest, const std::stop_token& stop, Sheet sheet);

/// Measures that plainest solution, if there is one.
std::optional<Challenge> challengeIfShortest(const Folds& folds, const std::stop_token& stop,
                                             Sheet sheet = Sheet::square());

/// How much thought it rewards, from 0 to 60.
int depthOf(const Challenge& challenge);

/// From 1 to 100. A model, whose weights have not been checked against players.
int difficultyOf(const Challenge& challenge, const Looks& looks);

} // namespace orime
