// What a hint costs, how long it stands, and whose attempt it counts in.

#include <gmock/gmock.h>

#include "geometry/notation.h"
#include "tests/app/support/game.h"

namespace orime {
namespace {

using testing::HasSubstr;
using testing::Not;

class Hints : public testing::Test {
protected:
    Hints() { game.window().preferences().choose(Preferences::kMotion, 1); }

    void fold(const std::string& folds) {
        for (const Fold each : parseFolds(folds)) {
            game.session().fold(each);
        }
    }

    void awaitHint() {
        ASSERT_TRUE(test::waitUntil([&] { return game.session().hint().has_value(); }));
    }

    void takeHint() {
        game.ask("Next fold");
        awaitHint();
    }

    test::Game game;
};

TEST_F(Hints, OneToUndoStaysThroughTheUndosAndARestartUpToItsFold) {
    game.play("W4");
    fold("S7 S6");
    takeHint();
    game.key(Qt::Key_Z);
    EXPECT_THAT(game.caption(), HasSubstr("undo 1 fold,"));
    game.restart();
    game.clickButton("Continue");
    awaitHint();
    game.key(Qt::Key_Z);
    EXPECT_THAT(game.caption(), HasSubstr("Hint: Fold to the left at line 4."));
    takeHint();
    game.key(Qt::Key_Return);
    EXPECT_TRUE(game.attempt().solved());
    EXPECT_EQ(game.attempt().hints(), 1);
}

TEST_F(Hints, OneToUndoGoesWhenThePlayerDoesOtherwise) {
    const Fold then = parseFolds("W4b").front();
    EXPECT_EQ(hintAfter(Hint{2, then}, Move::reset(), 2), (Hint{0, then}));
    EXPECT_EQ(hintAfter(Hint{2, then}, Move::reset(), 3), std::nullopt);
    EXPECT_EQ(hintAfter(Hint{2, then}, Move::folding(then), 2), std::nullopt);
    EXPECT_EQ(hintAfter({0, then}, Move::undo(), 1), std::nullopt);
}

TEST_F(Hints, ThoseCarriedOverAreNamedWithTheirEndWhenThePuzzleOpens) {
    game.play("W4 S4");
    for (int hints = 0; hints < 2; ++hints) {
        takeHint();
        game.key(Qt::Key_Return);
    }
    game.play("W4 S4");
    EXPECT_THAT(game.caption(),
                testing::AllOf(HasSubstr("2 hints from earlier today"), HasSubstr("midnight")));

    game.clock().advance(std::chrono::hours(12));
    game.play("W4 S4");
    EXPECT_THAT(game.caption(), Not(HasSubstr("hints")));
    EXPECT_EQ(game.session().starsInReach(), 3);
}

TEST_F(Hints, TwoScreensOnOnePuzzleShowOneAttempt) {
    game.play("W4 S4");
    fold("W4");
    game.router().showSettings();
    game.play("W4 S4");
    takeHint();
    game.back();
    game.back();
    awaitHint();
    fold("S4");
    EXPECT_EQ(game.profile().wins().bestStars(keyOf(*game.attempt().goal())), 2);
}

TEST_F(Hints, TheSolutionGoesOnFromPaperThatCanStillMakePar) {
    game.play("W4 S4");
    fold("S4");
    game.ask("Watch the solution");
    ASSERT_TRUE(test::waitUntil([&] { return game.screen().isWatching(); }));
    EXPECT_THAT(game.caption(), HasSubstr("Step 2 of 2: Fold to the left at line 4."));
}

} // namespace
} // namespace orime
