#include "sync/server/rules/bands.h"

#include <algorithm>
#include <cmath>
#include <vector>

namespace orime::server {
namespace {

/// Puzzles do not learn or forget as players do. With a player's volatility, a band would never settle.
constexpr double kBandVolatility = 0.002;

/// One game moves a rating by at most the square of its deviation over 174, which this keeps below 20.
constexpr double kWidestBandDeviation = 58;

/// Games against a rating that is less sure than this share its error, and tell little more than one of them.
constexpr double kSureDeviation = 75;

/// As the band sees it.
RatedGame averageOf(const GameSums& sums) {
    return {{.value = sums.ratings / sums.games, .deviation = sums.deviations / sums.games},
            1 - sums.outcomes / sums.games};
}

Rating atEndOfPeriod(const RatedBand& band) {
    const Rating before{band.rating.value, std::min(band.rating.deviation, kWidestBandDeviation),
                        kBandVolatility};
    // The surer the band, the less a game moves it, and so the more of them fit into those 20 points.
    const int mostOfOnePlayer = static_cast<int>(std::pow(kWidestBandDeviation / before.deviation, 2));
    std::vector<RatedGame> games;
    for (const auto& [player, sums] : band.period) {
        const RatedGame average = averageOf(sums);
        const bool isSure = average.opponent.deviation <= kSureDeviation;
        games.insert(games.end(), isSure ? std::min(sums.games, mostOfOnePlayer) : 1, average);
    }
    Rating after = afterPeriod(before, games);
    after.games = band.rating.games;
    return after;
}

} // namespace

RatedBand afterGame(RatedBand band, const std::string& player, const Rating& rating, double outcome) {
    ++band.rating.games;
    GameSums& sums = band.period[player];
    sums = {sums.games + 1, sums.ratings + rating.value, sums.deviations + rating.deviation,
            sums.outcomes + outcome};
    return band.period.size() < kPlayersInPeriod ? band : RatedBand{atEndOfPeriod(band)};
}

} // namespace orime::server
