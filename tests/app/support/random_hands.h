#pragma once

#include "generator/puzzle/random.h"
#include "tests/app/support/game.h"

namespace orime::test {

/// A player who presses anything, anywhere.
class RandomHands {
public:
    RandomHands(Game& game, Random& random) : game_(game), random_(random) {}

    /// How many inputs a test gives: ORIME_RANDOM_INPUTS, or else 3,000.
    static int count();

    void giveInput();
    /// One that shows in front, since a click seldom hits one by chance.
    void pressAnyButton();

    /// Lets events run. False if the board shows other paper than the attempt has.
    bool isSound();
    /// How often isSound() found a board to check.
    int boardsChecked() const { return boardsChecked_; }

private:
    void givePointerInput(int kind);

    Game& game_;
    Random& random_;
    int boardsChecked_ = 0;
};

} // namespace orime::test
