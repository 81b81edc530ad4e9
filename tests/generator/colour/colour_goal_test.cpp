#include "generator/modes/colour/colour_goal.h"

#include <set>

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "geometry/notation.h"
#include "tests/support/folds.h"

namespace orime {
namespace {

const ColourGoal kGoal(ColourSheet({"ABCDE", "FGHAB", "CDEFG"}), ColourSheet({"BAE", "DCG"}));

Obstacle obstacleAfter(const std::string& folds) {
    return replay(kGoal, parseFolds(folds))->progress().obstacle;
}

TEST(ColourGoal, PaperWinsWhereverItLies) {
    for (const char* folds : {"E2 N1", "S2 E2"}) {
        EXPECT_EQ(replay(kGoal, parseFolds(folds))->report(),
                  nlohmann::json::parse(R"({"solved": true, "paper": ["BAE", "DCG"]})"));
    }
    EXPECT_EQ(kGoal.figure().bounds(), (Box{{0, 0}, {3, 2}}));
}

TEST(ColourGoal, SaysWhenTooLittlePaperIsLeft) {
    EXPECT_EQ(obstacleAfter("W3"), Obstacle::None);
    EXPECT_EQ(obstacleAfter("E2 N1"), Obstacle::None);
    EXPECT_EQ(obstacleAfter("W3 N1"), Obstacle::TooLittlePaper);
    EXPECT_EQ(obstacleAfter("W3 W2"), Obstacle::TooLittlePaper);
    EXPECT_EQ(obstacleAfter("N1 N2"), Obstacle::TooLittlePaper);
    EXPECT_EQ(kGoal.start()->progress().percent, std::nullopt);
}

TEST(ColourGoal, AFinishKeepsWithinTheFoldsAllowed) {
    const SearchResult tooFew = kGoal.start()->shortestFinish({.maxFolds = 1});
    EXPECT_EQ(tooFew.folds, std::nullopt);
    EXPECT_TRUE(tooFew.proven);
    EXPECT_EQ(replay(kGoal, parseFolds("N1"))->shortestFinish({.maxFolds = 1}).folds, parseFolds("E2"));
}

TEST(ColourGoal, TurningChangesTheKeyAndNotTheLikeness) {
    std::set<std::string> keys;
    for (const Symmetry symmetry : kSymmetries) {
        const ColourGoal moved(kGoal.sheet().moved(symmetry), kGoal.target().moved(symmetry));
        EXPECT_EQ(moved.likeness(), kGoal.likeness());
        keys.insert(keyOf(moved));
    }
    EXPECT_EQ(keys.size(), kSymmetries.size());
    EXPECT_NE(ColourGoal(kGoal.sheet(), kGoal.target().moved(kSymmetries[1])).likeness(), kGoal.likeness());
}

} // namespace
} // namespace orime
