#include <gmock/gmock.h>

#include "app/ui/progress/rating_card.h"
#include "app/ui/screens/practice/practice_screen.h"
#include "tests/app/support/game.h"

namespace orime {
namespace {

using testing::HasSubstr;
using testing::Not;

/// The real window, with a new player's first practice puzzle on the board.
class PracticeInWindow : public testing::Test {
protected:
    void SetUp() override {
        game.window().preferences().choose(Preferences::kMotion, 1);
        game.goHome();
        openPractice();
        game.clickButton("Play");
        awaitPuzzleOtherThan({});
    }

    void openPractice() {
        for (QAbstractButton* button : game.window().findChildren<QAbstractButton*>()) {
            if (button->accessibleName() == "Play: Practice") {
                button->click();
            }
        }
        test::Game::settle();
        ASSERT_NE(qobject_cast<PracticeScreen*>(game.window().top()), nullptr);
    }

    std::string key() { return keyOf(*game.session().puzzle().goal); }

    void awaitPuzzleOtherThan(const std::string& other) {
        ASSERT_TRUE(test::waitUntil(
            [&] { return qobject_cast<PlayScreen*>(game.window().top()) != nullptr && key() != other; }));
    }

    Rating rating() { return game.profile().practice().rating(Mode::Shape); }

    test::Game game;
};

TEST_F(PracticeInWindow, SkipIsWholeInViewInTheLeastWindow) {
    game.goHome();
    openPractice();
    ASSERT_EQ(game.window().size(), MainWindow::kLeastSize);
    const QWidget& skip = game.button("Skip");
    EXPECT_EQ(skip.visibleRegion().boundingRect(), skip.rect());
}

TEST_F(PracticeInWindow, TheWinCardShowsTheChangeOnceAndThePracticePageChartsIt) {
    EXPECT_THAT(game.texts(), HasSubstr("rating 1,500"));
    game.foldToWin();
    EXPECT_THAT(game.texts(), HasSubstr("Rating 1,675 (+175)"));
    EXPECT_THROW(game.button("Skip"), std::exception);
    game.clickButton("Retry");
    game.foldToWin();
    EXPECT_THAT(game.texts(),
                testing::AllOf(HasSubstr("Only the first attempt is rated"), HasSubstr("rating 1,675")));

    game.back();
    EXPECT_THAT(game.texts(), testing::AllOf(HasSubstr("Par 3 for now"), HasSubstr("after 1 puzzle")));
    const auto* chart = game.window().top()->findChild<RatingChart*>();
    EXPECT_TRUE(test::waitUntil([&] { return chart->accessibleDescription().contains("to 1,675 now"); }));
}

TEST_F(PracticeInWindow, SkipAsksFirstAndThenDealsAnother) {
    const std::string skipped = key();
    game.key(Qt::Key_S);
    EXPECT_THAT(game.texts(), HasSubstr("from 1,500 to 1,325"));
    game.clickButton("Cancel");
    EXPECT_EQ(rating().games, 0);

    game.clickButton("Skip");
    game.clickButton("Skip");
    awaitPuzzleOtherThan(skipped);
    EXPECT_THAT(game.texts(), HasSubstr("rating 1,325"));
    EXPECT_TRUE(game.session().acceptsMoves());
}

TEST_F(PracticeInWindow, WatchingNamesItsPriceAndSkippingAfterItIsFree) {
    const std::string watched = key();
    game.key(Qt::Key_H);
    EXPECT_THAT(game.texts(), HasSubstr("from 1,500 to 1,325"));
    game.clickButton("Watch the solution");
    game.clickButton("Skip");
    awaitPuzzleOtherThan(watched);
    EXPECT_EQ(rating().games, 1);
    EXPECT_EQ(rating().rounded(), 1325);
}

TEST_F(PracticeInWindow, APuzzleThatWasBegunIsContinuedOrSkipped) {
    const std::string begun = key();
    game.session().fold(game.session().puzzle().solution.value().front());
    game.back();
    game.clickButton("Continue");
    EXPECT_EQ(key(), begun);
    EXPECT_EQ(game.attempt().folds().size(), 1U);

    game.back();
    game.clickButton("Skip");
    game.clickButton("Skip");
    awaitPuzzleOtherThan(begun);
    EXPECT_EQ(rating().rounded(), 1325);
}

TEST_F(PracticeInWindow, LeavingAnUntouchedPuzzleDealsNoOther) {
    const std::string dealt = key();
    game.key(Qt::Key_Escape);
    game.clickButton("Continue");
    EXPECT_EQ(key(), dealt);
}

TEST_F(PracticeInWindow, ABegunPuzzleWaitsThroughAWinInAnotherMode) {
    const std::string begun = key();
    game.session().fold(game.session().puzzle().solution.value().front());
    game.back();
    game.clickButton("Colour");
    game.clickButton("Play");
    awaitPuzzleOtherThan(begun);
    game.back();
    game.clickButton("Shape");
    game.back();
    game.clickButton("Continue");
    ASSERT_EQ(game.attempt().goal()->mode(), Mode::Colour);
    game.foldToWin();
    game.clickButton("Next");
    EXPECT_EQ(key(), begun);
    EXPECT_EQ(game.attempt().folds().size(), 1U);
}

TEST_F(PracticeInWindow, AChosenParIsUnratedAndSkippedWithNoQuestion) {
    const std::string waiting = key();
    game.back();
    game.clickButton("1");
    game.clickButton("Play");
    awaitPuzzleOtherThan(waiting);
    EXPECT_THAT(game.texts(), HasSubstr("not rated"));
    const std::string skipped = key();
    game.key(Qt::Key_S);
    awaitPuzzleOtherThan(skipped);
    game.foldToWin();
    EXPECT_EQ(rating().games, 0);
}

TEST_F(PracticeInWindow, WatchingIsNotCalledFreeWhileItCostsRating) {
    for (const QString help : {"Next fold", "Last fold"}) {
        const int before = game.attempt().hints();
        game.ask(help);
        ASSERT_TRUE(test::waitUntil([&] { return game.attempt().hints() > before; }));
    }
    game.key(Qt::Key_H);
    EXPECT_THAT(game.texts(), HasSubstr("counts as giving up.\nYour rating will go"));
}

TEST(SkipOutsidePractice, IsNotOffered) {
    test::Game game;
    EXPECT_THROW(game.button("Skip"), std::exception);
    game.key(Qt::Key_S);
    EXPECT_THAT(game.texts(), Not(HasSubstr("rating")));
}

} // namespace
} // namespace orime
