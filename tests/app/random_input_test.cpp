#include <gtest/gtest.h>

#include "tests/app/support/random_hands.h"

namespace orime {
namespace {

// ./run check-all gives 50,000 inputs, under the sanitizers. online/ has the same with a server.
TEST(RandomInput, LeavesTheWindowSoundAndTheBoardTrue) {
    test::Game game;
    Random random(2026);
    test::RandomHands hands(game, random);
    for (int input = 0; input < test::RandomHands::count(); ++input) {
        hands.giveInput();
        ASSERT_TRUE(hands.isSound()) << input;
    }
    EXPECT_GT(hands.boardsChecked(), test::RandomHands::count() / 10);
    EXPECT_TRUE(game.profile().flush());
}

} // namespace
} // namespace orime
