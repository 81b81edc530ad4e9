#include <gtest/gtest.h>

#include "generator/modes/shape/challenge.h"
#include "generator/modes/shape/shape_goal.h"
#include "geometry/notation.h"
#include "geometry/sheet.h"

namespace orime {
namespace {

Looks looksAfter(std::string_view folds) {
    return looksOf(Sheet::square().folded(parseFolds(folds)));
}

Challenge challengeAfter(std::string_view folds) {
    return challengeIfShortest(parseFolds(folds), {}).value();
}

TEST(Looks, CountsWhatTheEyeSees) {
    const Looks boat = looksAfter("SE0 SW8 N1");
    EXPECT_EQ(std::tuple(boat.corners, boat.notches, boat.points, boat.shortEdges), std::tuple(7, 2, 2, 2));
    EXPECT_TRUE(boat.isSymmetric);
    EXPECT_FALSE(boat.isStrip);

    EXPECT_FALSE(looksAfter("SW12 SE-5").isSymmetric);
    EXPECT_TRUE(looksAfter("SE0 NW3").isStrip);
    EXPECT_EQ(looksAfter("SE0 SW15").tinyEdges, 1);
    EXPECT_EQ(looksAfter("W2").onSheet, 33);
}

TEST(Looks, SliversAndScrapsAreNotPlayable) {
    EXPECT_TRUE(looksAfter("W4 W2").isPlayable());
    EXPECT_FALSE(looksAfter("W4 W2 W1").isPlayable());
    EXPECT_FALSE(looksAfter("W4 S4 W2 S2").isPlayable());
}

TEST(Challenge, TellsAPlainTargetFromATrickyOne) {
    const Challenge house = challengeAfter("SW12 SE-4");
    EXPECT_EQ(std::tuple(house.ways, house.dips, house.orderedPairs, house.largeFlaps),
              std::tuple(2, 0, 0, 0));
    EXPECT_TRUE(house.yieldsToGreed);

    const Challenge shoe = challengeAfter("SE-3 N3");
    EXPECT_EQ(std::tuple(shoe.ways, shoe.dips, shoe.orderedPairs, shoe.largeFlaps), std::tuple(1, 1, 1, 0));
    EXPECT_FALSE(shoe.yieldsToGreed);

    EXPECT_EQ(challengeAfter("W3").largeFlaps, 1);
    EXPECT_FALSE(challengeIfShortest(parseFolds("W7 W4"), {}));
}

TEST(Challenge, DifficultyRisesWithParAndWithTraps) {
    int last = 0;
    for (const char* text : {"W4", "SW12 SE-4", "SE-3 N3", "SE0 SW8 N1", "SE-2 E3 N3 SE0 SE3 N4 SW14"}) {
        const Folds shortest = shapeGoalOf(parseFolds(text))->start()->shortestFinish({}).folds.value();
        const int difficulty = shapeGoalOf(shortest)->difficulty(shortest, {});
        EXPECT_GT(difficulty, last) << text;
        last = difficulty;
    }
    EXPECT_LE(last, 100);
}

} // namespace
} // namespace orime
