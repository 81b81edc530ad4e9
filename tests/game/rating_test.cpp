#include "game/rating.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <vector>

#include <gtest/gtest.h>

#include "generator/puzzle/random.h"

namespace orime {
namespace {

/// Players and bands whose true strengths are known, rated as a server rates them.
class RatedWorld {
public:
    struct Member {
        double strength = 0;
        Rating rating;
    };

    RatedWorld(const std::vector<double>& strengths, const std::map<int, double>& difficulties,
               std::uint64_t seed)
        : random_(seed) {
        for (const double strength : strengths) {
            players.push_back({strength, {}});
        }
        for (const auto& [par, difficulty] : difficulties) {
            bands[par] = {difficulty, startingBand(par)};
        }
    }

    /// Each player has one puzzle at their level, and earns each quarter by Elo's odds.
    void playRound() {
        for (Member& player : players) {
            Member& band =
                bands.at(nearestPar(player.rating, [this](int par) { return bands.at(par).rating; }));
            const double chance = 1 / (1 + std::pow(10, (band.strength - player.strength) / 400));
            double outcome = 0;
            for (int quarter = 0; quarter < 4; ++quarter) {
                outcome += random_.below(1000) < 1000 * chance ? 0.25 : 0;
            }
            const RatedPair after = afterPuzzle({player.rating, band.rating}, outcome);
            player.rating = after.player;
            band.rating = after.band;
        }
    }

    std::vector<Member> players;
    std::map<int, Member> bands;

private:
    Random random_;
};

TEST(Rating, GivesGlickmansExample) {
    const std::array games{RatedGame{{1400, 30}, 1}, RatedGame{{1550, 100}, 0}, RatedGame{{1700, 300}, 0}};
    const Rating after = afterPeriod({1500, 200}, games);
    EXPECT_NEAR(after.value, 1464.05, 0.01);
    EXPECT_NEAR(after.deviation, 151.52, 0.01);
    EXPECT_NEAR(after.volatility, 0.059996, 0.000001);
    EXPECT_EQ(after.games, 3);
    EXPECT_EQ(after.rounded(), 1464);
}

TEST(Rating, AWinScoresAQuarterAStarAndAQuarterIfClean) {
    EXPECT_EQ(outcomeOf({3, 0}, 3, 3), 1);
    EXPECT_EQ(outcomeOf({3, 0}, 4, 3), 0.75);
    EXPECT_EQ(outcomeOf({3, 1}, 3, 3), 0.5);
    EXPECT_EQ(outcomeOf({5, 0}, 5, 3), 0.25);
}

TEST(Rating, WhatThePlayerGainsTheBandLosesAndTheBetterKnownMovesLess) {
    const RatedPair before{{}, startingBand(2)};
    const RatedPair won = afterPuzzle(before, 1);
    EXPECT_GT(won.player.value - 1500, 1500 - won.band.value);
    EXPECT_LT(won.band.value, 1500);
    EXPECT_DOUBLE_EQ(afterPuzzle(before, 0.5).player.value, 1500);
    EXPECT_NEAR(afterPuzzle(before, kGivenUp).player.value, 3000 - won.player.value, 1e-6);
    EXPECT_EQ(afterPeriod(before.player, {}), before.player);
}

TEST(Rating, MyLevelIsTheNearestBandFromTwoToSix) {
    for (const auto& [value, par] :
         {std::pair(200.0, 2), {1500.0, 2}, {1600.0, 2}, {1601.0, 3}, {1950.0, 4}, {9000.0, 6}}) {
        EXPECT_EQ(nearestPar({value}), par) << value;
    }
    EXPECT_EQ(nearestPar({}, [](int par) { return Rating{par == 5 ? 1490.0 : 1800.0}; }), 5);
}

TEST(Rating, StaysSoundThroughLongRunsOfWinsAndOfSkips) {
    Rating player;
    for (int game = 0; game < 20'000; ++game) {
        const bool wins = game / 2000 % 2 == 0;
        const Rating after = afterPuzzle({player, startingBand(wins ? 6 : 1)}, wins ? 1 : kGivenUp).player;
        ASSERT_TRUE(wins ? after.value >= player.value : after.value <= player.value) << game;
        ASSERT_TRUE(after.value > -1000 && after.value < 5000 && after.deviation > 0) << game;
        player = after;
    }
}

TEST(RatingSimulation, PutsPlayersOfKnownStrengthInOrder) {
    for (std::uint64_t seed = 1; seed <= 10; ++seed) {
        RatedWorld world({1900, 1300, 2300, 1700, 1500, 2100},
                         {{2, 1500}, {3, 1700}, {4, 1900}, {5, 2100}, {6, 2300}}, seed);
        for (int round = 0; round < 100; ++round) {
            world.playRound();
        }
        std::ranges::sort(world.players, {}, [](const auto& player) { return player.rating.value; });
        EXPECT_TRUE(std::ranges::is_sorted(world.players, {}, &RatedWorld::Member::strength))
            << "seed " << seed;
    }
}

TEST(RatingSimulation, BandsThatStartWrongMoveTowardsTheirTrueDifficulty) {
    // Games tell only differences, so each band is measured from the one below it. All start 200 apart.
    const std::map<int, double> difficulties{{2, 1300}, {3, 1700}, {4, 1750}, {5, 2150}, {6, 2200}};
    std::vector<double> strengths;
    for (int strength = 1200; strength <= 2400; strength += 20) {
        strengths.push_back(strength);
    }
    for (std::uint64_t seed = 1; seed <= 3; ++seed) {
        RatedWorld world(strengths, difficulties, seed);
        constexpr int kRounds = 200;
        std::map<int, double> meanSteps;
        for (int round = -kRounds; round < kRounds; ++round) {
            world.playRound();
            for (int par = 3; par <= 6 && round >= 0; ++par) {
                meanSteps[par] +=
                    (world.bands[par].rating.value - world.bands[par - 1].rating.value) / kRounds;
            }
        }
        for (const auto& [par, step] : meanSteps) {
            const double truth = difficulties.at(par) - difficulties.at(par - 1);
            EXPECT_LT(std::abs(step - truth), std::abs(200 - truth) / 2)
                << "seed " << seed << ", par " << par;
        }
    }
}

} // namespace
} // namespace orime
