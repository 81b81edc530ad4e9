// Seeded simulations of the rule by which a server rates its bands.
#include "sync/server/rules/bands.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <map>
#include <random>
#include <vector>

#include <gtest/gtest.h>

#include "sync/protocol/constants.h"

namespace orime::test {
namespace {

using server::afterGame;
using server::RatedBand;

constexpr int kSettledGames = 2000;

constexpr std::size_t kSimulatedPlayers = 400;

enum class Players : std::uint8_t { Established, AllNew };

/// Players of strengths from 1000 to 2000, and bands that are not as hard as they start. Both are rated as a
/// server rates them. An established player starts at their strength.
class Simulation {
public:
    explicit Simulation(unsigned seed, Players players = Players::Established) : random_(seed) {
        while (ratings_.size() < kSimulatedPlayers) {
            ratings_.push_back(players == Players::AllNew ? Rating()
                                                          : Rating{strengthOf(ratings_.size()), 60});
        }
        for (const auto& [par, strength] : strengths) {
            bands[par] = {startingBand(par)};
        }
    }

    /// One player's five scoring puzzles, and three more at their level.
    void playADay() {
        const std::size_t player = random_() % ratings_.size();
        for (const int par : protocol::kScoringPars) {
            play(player, par);
        }
        for (int more = 0; more < 3; ++more) {
            play(player, nearestPar(ratings_[player], [this](int par) { return bands.at(par).rating; }));
        }
    }

    void playUntil(int par, int games) {
        while (bands[par].rating.games < games) {
            playADay();
        }
    }

    void skip(Rating& skipper, int par) { rate("skipper", skipper, par, kGivenUp); }

    const std::map<int, double> strengths{{2, 1380}, {3, 1770}, {4, 1840}, {5, 2180}, {6, 2300}};
    std::map<int, RatedBand> bands;

private:
    static double strengthOf(std::size_t player) {
        return 1000 + 1000 * static_cast<double>(player) / (kSimulatedPlayers - 1);
    }

    void play(std::size_t player, int par) {
        const double expected = 1 / (1 + std::pow(10, (strengths.at(par) - strengthOf(player)) / 400));
        // The standard fixes the engine's numbers, but not those of its distributions.
        double outcome = 0;
        for (int quarter = 0; quarter < 4; ++quarter) {
            outcome += static_cast<double>(random_()) < expected * std::mt19937::max() ? 0.25 : 0;
        }
        rate(std::to_string(player), ratings_[player], par, outcome);
    }

    void rate(const std::string& player, Rating& rating, int par, double outcome) {
        const Rating before = rating;
        rating = afterPeriod(before, std::array{RatedGame{bands[par].rating, outcome}});
        bands[par] = afterGame(std::move(bands[par]), player, before, outcome);
    }

    std::mt19937 random_;
    std::vector<Rating> ratings_;
};

/// Of any band from its 2,000th game on, until all that score have had 4,000.
double furthestFromTheTruth(Simulation server) {
    double furthest = 0;
    while (server.bands[5].rating.games < 2 * kSettledGames) {
        server.playADay();
        for (const auto& [par, band] : server.bands) {
            if (band.rating.games >= kSettledGames) {
                furthest = std::max(furthest, std::abs(band.rating.value - server.strengths.at(par)));
            }
        }
    }
    return furthest;
}

TEST(BandRatings, StayWithinThirtyOfTheTruthAfterTwoThousandGames) {
    for (unsigned seed = 1; seed <= 20; ++seed) {
        EXPECT_LT(furthestFromTheTruth(Simulation(seed)), 30) << "seed " << seed;
    }
}

/// Ratings fix only differences, so where nobody's is known, bands and players may settle too high together.
TEST(BandRatings, StayWithinFortyWhereEveryPlayerIsNewToo) {
    for (unsigned seed = 1; seed <= 20; ++seed) {
        EXPECT_LT(furthestFromTheTruth(Simulation(seed, Players::AllNew)), 40) << "seed " << seed;
    }
}

/// Against the same games without the skips. Spread out, nearly every skip has a period of its own.
double movedByFiftySkips(Rating skipper, int gamesBefore, int gamesBetween) {
    Simulation with(1);
    Simulation without(1);
    with.playUntil(2, gamesBefore);
    without.playUntil(2, gamesBefore);
    double furthest = 0;
    for (int skipped = 1; skipped <= 60; ++skipped) {
        if (skipped <= 50) {
            with.skip(skipper, 2);
        }
        const int games = without.bands[2].rating.games + (skipped < 50 ? gamesBetween : 30);
        while (without.bands[2].rating.games < games) {
            with.playADay();
            without.playADay();
        }
        furthest = std::max(furthest, std::abs(with.bands[2].rating.value - without.bands[2].rating.value));
    }
    return furthest;
}

TEST(BandRatings, MoveByLessThanTwentyForOnePlayersFiftySkips) {
    for (const Rating& skipper : {Rating(), Rating{1850, 60}, Rating{2000, 60}, Rating{2400, 60}}) {
        for (const int gamesBetween : {0, 5, 30}) {
            EXPECT_LT(movedByFiftySkips(skipper, kSettledGames, gamesBetween), 20)
                << skipper.value << ", " << gamesBetween;
        }
    }
}

TEST(BandRatings, MoveByLessThanTwentyInAPeriodWhateverOnePlayerDoesEvenWhenNew) {
    const auto afterFifty = [](const Rating& player, double outcome) {
        RatedBand band{startingBand(2)};
        for (int game = 0; game < 50; ++game) {
            band = afterGame(band, "one", player, outcome);
        }
        for (int other = 0; !band.period.empty(); ++other) {
            band = afterGame(band, std::to_string(other), {}, 0.5);
        }
        return band.rating.value;
    };
    EXPECT_NEAR(afterFifty({.value = 3000, .deviation = 30}, kGivenUp), 1510, 10);
    EXPECT_NEAR(afterFifty({.value = 100, .deviation = 30}, 1), 1490, 10);
}

} // namespace
} // namespace orime::test
