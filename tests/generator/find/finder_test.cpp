#include "generator/find/finder.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <set>

#include <gmock/gmock.h>

#include "generator/modes/shape/catalogue.h"
#include "generator/modes/shape/shape_goal.h"
#include "geometry/notation.h"
#include "tests/support/drawings.h"

namespace orime {
namespace {

/// Far less than fits in the three seconds of `orime-cli find`; the benchmark has the times.
constexpr std::int64_t kWorkForExact = 1'500'000;
constexpr std::int64_t kWorkForNear = 30'000;

const Ring kHeart{{4, 0},   {1, 3},     {0, 5}, {0.6, 6.5}, {2, 7}, {3.2, 6.6},
                  {4, 5.4}, {4.8, 6.6}, {6, 7}, {7.4, 6.5}, {8, 5}, {7, 3}};

std::vector<Suggestion> searchedFor(const Ring& corners, const FindRequest& request) {
    Finder finder{Outline(corners), request};
    while (finder.advance()) {
    }
    return finder.suggestions();
}

Ring cornersOfTarget(const Goal& goal) {
    return goal.figure().patches.front().rings.front();
}

/// By counting points, with none of the search's own measures.
double sampledMatchOf(const Ring& corners, const Suggestion& suggestion) {
    const Patch outline{.rings = {suggestion.pose.apply(corners)}};
    const Figure target = suggestion.puzzle.goal->figure();
    const Box box = outline.bounds().united(target.bounds());
    constexpr int kSamples = 40'000;
    double both = 0;
    double either = 0;
    for (int i = 0; i < kSamples; ++i) {
        const Point point = box.min + Point{box.width() * (i + 0.5) / kSamples,
                                            box.height() * std::fmod(i * std::numbers::phi, 1)};
        both += outline.covers(point) && target.covers(point) ? 1 : 0;
        either += outline.covers(point) || target.covers(point) ? 1 : 0;
    }
    return both / either;
}

TEST(SlowFinder, FindsTheVeryShapeOfAHundredTargetsAtNoMoreThanTheirPar) {
    Random random(19);
    for (const test::DrawnTarget& target : test::drawnTargets(100, random)) {
        SCOPED_TRACE(toString(target.shortest));
        const Suggestion best = searchedFor(target.corners, {.work = kWorkForExact}).at(0);
        EXPECT_EQ(best.match, Fraction(1));
        EXPECT_EQ(best.puzzle.goal->likeness(), shapeGoalOf(target.shortest)->likeness());
        EXPECT_LE(best.puzzle.par.value(), std::ssize(target.shortest));
        EXPECT_TRUE(replay(*best.puzzle.goal, best.puzzle.solution.value())->solved());
    }
}

TEST(SlowFinder, ComesWithinATenthOfThemWithACornerClippedOrAWobble) {
    Random random(19);
    for (const test::DrawnTarget& target : test::drawnTargets(100, random)) {
        SCOPED_TRACE(toString(target.shortest));
        for (const Ring& corners :
             {test::clipped(target.corners, random), test::wobbled(target.corners, random)}) {
            Finder finder{Outline(corners), {.work = kWorkForExact}};
            while (finder.advance() && percentOf(finder.suggestions().at(0).match) < 90) {
            }
            EXPECT_GE(percentOf(finder.suggestions().at(0).match), 90);
        }
    }
}

TEST(Finder, LeavesOutNoShapeOfUpToThreeFolds) {
    Gauge gauge(Outline(kHeart), Sizing::AsDrawn);
    Exploration exploration({.shortlisted = 10'000});
    while (exploration.lap(gauge, 3)) {
    }
    std::set<std::string> explored;
    for (const Folds& folds : exploration.takeHopefuls()) {
        explored.insert(shapeGoalOf(folds)->likeness());
    }
    std::set<std::string> catalogued;
    for (int par = 1; par <= 3; ++par) {
        for (const auto& shape : catalogueOf(par)) {
            catalogued.insert(shape.first);
        }
    }
    EXPECT_EQ(explored, catalogued);
}

TEST(Finder, TheTargetFacesAsTheOutlineDoes) {
    for (const Symmetry symmetry : kSymmetries) {
        const Ring corners = Pose{.shift = {30.3, -7.7}}.apply(
            cornersOfTarget(*shapeGoalOf(symmetry.apply(parseFolds("S4 NE3 NW5")))));
        const Suggestion best = searchedFor(corners, {}).at(0);
        EXPECT_EQ(best.match, Fraction(1));
        EXPECT_GT(sampledMatchOf(corners, best), 0.999);
    }
}

TEST(Finder, SuggestionsAreUnlikeInOrderAndMatchAsTheySay) {
    for (const Sizing sizing : {Sizing::AsDrawn, Sizing::Any}) {
        const auto found =
            searchedFor(kHeart, {.count = 5, .perPar = 2, .sizing = sizing, .work = kWorkForNear});
        ASSERT_EQ(found.size(), 5U);
        EXPECT_TRUE(std::ranges::is_sorted(found, std::greater(), &Suggestion::match));
        std::set<std::string> shapes;
        std::multiset<int> pars;
        for (const Suggestion& suggestion : found) {
            EXPECT_TRUE(shapes.insert(suggestion.puzzle.goal->likeness()).second);
            EXPECT_LE(pars.count(*pars.insert(suggestion.puzzle.par.value())), 2U);
            EXPECT_EQ(std::ssize(solve({suggestion.puzzle.goal}).folds.value()), suggestion.puzzle.par);
            EXPECT_NEAR(boost::rational_cast<double>(suggestion.match), sampledMatchOf(kHeart, suggestion),
                        0.003);
            EXPECT_TRUE(sizing == Sizing::Any || suggestion.pose.scale == 1);
        }
    }
}

TEST(Finder, AnOutlineOfAnySizeIsScaledToThePaper) {
    const GoalPtr house = shapeGoalOf(parseFolds("SW12 SE-4"));
    const Ring large = Pose{.scale = 2.7}.apply(cornersOfTarget(*house));
    const Suggestion best = searchedFor(large, {.sizing = Sizing::Any, .work = kWorkForNear}).at(0);
    EXPECT_GE(percentOf(best.match), 99);
    EXPECT_LT(percentOf(searchedFor(large, {.work = kWorkForNear}).at(0).match), 20);
}

TEST(Finder, ItImprovesAsItGoesAndCanBeStopped) {
    Finder finder{Outline(kHeart), {.sizing = Sizing::Any}};
    ASSERT_TRUE(finder.advance());
    const Fraction first = finder.suggestions().at(0).match;
    Fraction best = first;
    for (int round = 0; round < 6; ++round) {
        ASSERT_TRUE(finder.advance());
        EXPECT_GE(finder.suggestions().at(0).match, best);
        best = finder.suggestions().at(0).match;
    }
    EXPECT_GT(best, first);

    std::stop_source stop;
    stop.request_stop();
    EXPECT_FALSE(finder.advance(stop.get_token()));
    EXPECT_EQ(finder.suggestions().at(0).match, best);
}

TEST(Finder, AnswersEveryOutlineEvenWithNoTime) {
    for (const Ring& corners : {Ring{{0, 0}, {1, 0}, {0.5, 0.5}}, Ring{{0, 0}, {32, 0}, {32, 32}, {0, 32}},
                                Ring{{0, 0}, {32, 0}, {0, 0.02}}, cornersOfTarget(*shapeGoalOf({}))}) {
        for (const Sizing sizing : {Sizing::AsDrawn, Sizing::Any}) {
            const auto found = findShapes(Outline(corners), {.sizing = sizing}, {});
            ASSERT_EQ(found.size(), 1U);
            EXPECT_FALSE(found.front().puzzle.solution.value().empty());
            EXPECT_GT(found.front().match, 0);
        }
    }
}

} // namespace
} // namespace orime
