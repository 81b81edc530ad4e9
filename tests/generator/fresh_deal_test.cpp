#include "generator/content/fresh_deal.h"

#include <gtest/gtest.h>

#include "generator/content/levels.h"
#include "generator/modes/registry.h"
#include "generator/modes/shape/catalogue.h"
#include "generator/modes/shape/fresh_shapes.h"
#include "generator/search/likeness.h"
#include "geometry/lattice_outline.h"
#include "geometry/sheet.h"
#include "tests/generator/proof.h"

namespace orime {
namespace {

constexpr Date kFreshDay = std::chrono::year(2027) / 3 / 1;

/// Listed afresh, so that the dealer's own list is not taken on trust.
std::set<std::string> levelsAndNearDailies(Mode mode) {
    std::set<std::string> likenesses;
    for (const Pack& chapter : chaptersOf(mode)) {
        for (const Puzzle& level : chapter.puzzles) {
            likenesses.insert(level.goal->likeness());
        }
    }
    for (Date date = parseDate("2027-01-29"); date <= parseDate("2027-04-01"); date += std::chrono::days(1)) {
        likenesses.insert(dailyPuzzle(date, mode).goal->likeness());
    }
    return likenesses;
}

std::set<std::string> goodShapesLeft(int par) {
    const std::set<std::string> reserved = levelsAndNearDailies(Mode::Shape);
    std::set<std::string> left;
    forEachTarget(par, [&](const Lattice& target, const Folds&) {
        const std::string likeness = likenessOf(outlineOf(target));
        if (isGoodTarget(looksOf(target)) && !reserved.contains(likeness)) {
            left.insert(likeness);
        }
    });
    return left;
}

/// The likenesses of one player's deals, in order.
std::vector<std::string> freshRun(FreshRequest request, std::size_t count) {
    Random random(1);
    std::vector<std::string> dealt;
    while (dealt.size() < count) {
        dealt.push_back(dealFresh(request, random).value().goal->likeness());
        noteRecent(request.recent, dealt.back());
    }
    return dealt;
}

class FreshDeals : public testing::TestWithParam<Mode> {};

TEST_P(FreshDeals, SixtyNewPlayersGetDifferentPuzzlesAndNoneIsALevelOrANearDaily) {
    const std::set<std::string> reserved = levelsAndNearDailies(GetParam());
    for (const auto& [par, least] : {std::pair(2, 30U), {3, 50U}}) {
        std::set<std::string> different;
        for (std::uint64_t player = 1; player <= 60; ++player) {
            Random random(player);
            const Puzzle puzzle = dealFresh({GetParam(), par, kFreshDay}, random).value();
            EXPECT_FALSE(reserved.contains(puzzle.goal->likeness())) << toString(*puzzle.solution);
            different.insert(puzzle.goal->likeness());
        }
        EXPECT_GE(different.size(), least) << "par " << par;
    }
}

TEST_P(FreshDeals, HaveTheirParAndGiveNothingAway) {
    const std::set<std::string> reserved = levelsAndNearDailies(GetParam());
    EXPECT_EQ(*reservedLikenesses(GetParam(), kFreshDay), reserved);
    Random random(2);
    for (int par = 2; par <= kMaxDealtPar; ++par) {
        for (int count = 0; count < (par < 5 ? 10 : 2); ++count) {
            const Puzzle puzzle = dealFresh({GetParam(), par, kFreshDay}, random).value();
            EXPECT_EQ(puzzle.par, par);
            EXPECT_TRUE(test::hasItsPar(puzzle));
            EXPECT_FALSE(reserved.contains(puzzle.goal->likeness()));
        }
    }
}

TEST_P(FreshDeals, PassOverWhatTheSameSeedGaveLately) {
    for (const int par : {2, 4}) {
        const std::vector<std::string> first = freshRun({GetParam(), par, kFreshDay}, 1);
        EXPECT_EQ(freshRun({GetParam(), par, kFreshDay}, 1), first);
        EXPECT_NE(freshRun({GetParam(), par, kFreshDay, first}, 1), first);
    }
}

TEST_P(FreshDeals, GiveNothingWhenStopped) {
    std::stop_source stopper;
    stopper.request_stop();
    Random random(1);
    EXPECT_FALSE(dealFresh({GetParam(), 6, kFreshDay}, random, stopper.get_token()));
}

INSTANTIATE_TEST_SUITE_P(Modes, FreshDeals, testing::ValuesIn(kModes),
                         [](const auto& mode) { return std::string(nameOf(mode.param)); });

TEST(FreshShapes, EveryGoodOneComesBeforeAnyComesBackAndThenTheOlderDo) {
    const std::set<std::string> left = goodShapesLeft(2);
    const std::vector<std::string> dealt = freshRun({Mode::Shape, 2, kFreshDay}, 3 * left.size());
    const auto all = std::ssize(left);
    EXPECT_EQ(std::set(dealt.begin(), dealt.begin() + all), left);
    for (auto again = dealt.begin() + all; again != dealt.end(); ++again) {
        EXPECT_TRUE(left.contains(*again));
        EXPECT_EQ(std::count(again - all / 2, again, *again), 0);
    }
}

TEST(FreshShapes, OneShapeComesInManyTurnsAndPlaces) {
    std::set<std::string> others = goodShapesLeft(2);
    const std::string only = likenessOf(outlineOf(Sheet::square().folded(parseFolds("W7 S6"))));
    ASSERT_EQ(others.erase(only), 1U);
    Random random(3);
    std::set<std::string> placed;
    for (int count = 0; count < 40; ++count) {
        const Puzzle puzzle =
            dealFresh({Mode::Shape, 2, kFreshDay, {others.begin(), others.end()}}, random).value();
        EXPECT_EQ(puzzle.goal->likeness(), only);
        placed.insert(keyOf(*puzzle.goal));
    }
    EXPECT_GE(placed.size(), 8U);
}

TEST(FreshShapes, TheReservedDailiesFollowTheDay) {
    const std::string daily = dailyPuzzle(kFreshDay, Mode::Shape).goal->likeness();
    for (const int offset : {-kReservedDays, kReservedDays}) {
        EXPECT_TRUE(reservedLikenesses(Mode::Shape, kFreshDay + std::chrono::days(offset))->contains(daily));
    }
    EXPECT_FALSE(
        reservedLikenesses(Mode::Shape, kFreshDay + std::chrono::days(kReservedDays + 1))->contains(daily));
}

TEST(FreshShapes, OnlySoManyAreRemembered) {
    std::vector<std::string> recent;
    for (int number = 0; number <= kMostRecentDeals; ++number) {
        noteRecent(recent, std::to_string(number));
    }
    noteRecent(recent, "7");
    EXPECT_EQ(std::ssize(recent), kMostRecentDeals);
    EXPECT_EQ(recent.front(), "7");
    EXPECT_EQ(recent.back(), "1");
}

TEST(SlowFreshShapes, TheLastOneOfParFourIsFound) {
    std::set<std::string> others = goodShapesLeft(4);
    const std::string last = others.extract(std::prev(others.end())).value();
    EXPECT_EQ(freshRun({Mode::Shape, 4, kFreshDay, {others.begin(), others.end()}}, 1).front(), last);
}

} // namespace
} // namespace orime
