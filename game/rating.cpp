#include "game/rating.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <numbers>

#include <boost/math/tools/toms748_solve.hpp>

#include "game/tries.h"

// The steps are those of Glickman's "Example of the Glicko-2 system".
namespace orime {
namespace {

constexpr double kPointsPerUnit = 173.7178;
constexpr double kTau = 0.5;

/// How much a game counts, against an opponent who is known only that well.
double weightOf(double spread) {
    return 1 / std::sqrt(1 + 3 * spread * spread / (std::numbers::pi * std::numbers::pi));
}

/// Step 5. `doubt` is the square of the deviation plus the variance of the games.
double nextVolatility(double volatility, double doubt, double improvement) {
    const double start = std::log(volatility * volatility);
    const double excess = improvement * improvement - doubt;
    const auto slope = [&](double x) {
        const double square = std::exp(x);
        return square * (excess - square) / (2 * (doubt + square) * (doubt + square)) -
               (x - start) / (kTau * kTau);
    };
    // After a huge upset there are far roots too, at which a rating would swing wildly ever after. So the
    // bracket grows from the start, and holds the nearest.
    const double step = slope(start) > 0 ? kTau : -kTau;
    double other = start + step;
    while (slope(other) * step > 0) {
        other += step;
    }
    const auto isClose = [](double low, double high) { return high - low <= 1e-6; };
    std::uintmax_t steps = 100;
    const auto [low, high] = boost::math::tools::toms748_solve(slope, std::min(start, other),
                                                               std::max(start, other), isClose, steps);
    return std::exp((low + high) / 4);
}

} // namespace

int Rating::rounded() const {
    return static_cast<int>(std::lround(value));
}

Rating afterPeriod(const Rating& before, std::span<const RatedGame> games) {
    if (games.empty()) {
        return before;
    }
    // A game that is certain to the last digit would tell nothing, and its variance would be infinite.
    constexpr double kWidestLead = 20;
    double information = 0;
    double surprise = 0;
    for (const auto& [opponent, outcome] : games) {
        const double weight = weightOf(opponent.deviation / kPointsPerUnit);
        const double lead = weight * (before.value - opponent.value) / kPointsPerUnit;
        const double expected = 1 / (1 + std::exp(-std::clamp(lead, -kWidestLead, kWidestLead)));
        information += weight * weight * expected * (1 - expected);
        surprise += weight * (outcome - expected);
    }
    const double spread = before.deviation / kPointsPerUnit;
    const double volatility =
        nextVolatility(before.volatility, spread * spread + 1 / information, surprise / information);
    const double variance = 1 / (1 / (spread * spread + volatility * volatility) + information);
    return {.value = before.value + kPointsPerUnit * variance * surprise,
            .deviation = std::min(kPointsPerUnit * std::sqrt(variance), Rating().deviation),
            .volatility = volatility,
            .games = before.games + static_cast<int>(games.size())};
}

double outcomeOf(Score score, int tries, int par) {
    return (score.stars(par) + (isClean(score, tries, par) ? 1 : 0)) / 4.0;
}

Rating startingBand(int par) {
    return {.value = 1100.0 + 200 * par, .deviation = 100};
}

RatedPair afterPuzzle(const RatedPair& before, double outcome) {
    return {afterPeriod(before.player, std::array{RatedGame{before.band, outcome}}),
            afterPeriod(before.band, std::array{RatedGame{before.player, 1 - outcome}})};
}

int nearestPar(const Rating& player, const std::function<Rating(int par)>& bandOf) {
    const auto distanceTo = [&](int par) { return std::abs(bandOf(par).value - player.value); };
    int nearest = kLeastRatedPar;
    for (int par = kLeastRatedPar + 1; par <= kMostRatedPar; ++par) {
        if (distanceTo(par) < distanceTo(nearest)) {
            nearest = par;
        }
    }
    return nearest;
}

} // namespace orime
