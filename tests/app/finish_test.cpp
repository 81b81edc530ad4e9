#include <QClipboard>
#include <QGuiApplication>

#include <gmock/gmock.h>

#include "app/player/progress/campaign.h"
#include "app/player/progress/journey.h"
#include "app/player/records/daily.h"
#include "geometry/notation.h"
#include "tests/app/support/game.h"

namespace orime {
namespace {

using test::Game;
using testing::HasSubstr;
using testing::Not;

class Finish : public testing::Test {
protected:
    Finish() { game.window().preferences().choose(Preferences::kMotion, 1); }

    void stray() {
        game.session().fold(legalFolds(game.attempt().position()).front());
        game.session().undo();
    }

    Game game;
};

TEST_F(Finish, TheStageTakesTheBoardsPlaceAndTheFoldsCanBeSteppedThrough) {
    game.router().play(requestFor(LevelOrigin{.index = 2}));
    game.foldToWin();
    EXPECT_THAT(game.texts(), HasSubstr("Clean"));
    EXPECT_TRUE(game.screen().stage()->isVisible());

    game.clickButton("After fold 1");
    EXPECT_TRUE(game.board().isVisible());
    EXPECT_EQ(game.board().scene().paper, game.attempt().positions()[1]->figure());
    game.clickButton("After fold 2");
    EXPECT_TRUE(game.screen().stage()->isVisible());
}

TEST_F(Finish, TriesAreShownAndTheBestIsKept) {
    game.foldToWin();
    game.clickButton("Retry");
    stray();
    game.foldToWin();
    EXPECT_THAT(game.texts(), testing::AllOf(HasSubstr("2 tries"), HasSubstr("Your best: no fold undone"),
                                             Not(HasSubstr("Clean"))));
}

TEST_F(Finish, FinishingAChapterIsAnEvent) {
    std::vector<int> finished;
    for (int level = 1; level <= 12; ++level) {
        game.foldToWin();
        if (game.texts().find("The scene is complete, with 36 of 36 stars!") != std::string::npos) {
            finished.push_back(level);
        }
        game.key(Qt::Key_Return);
    }
    EXPECT_EQ(finished, std::vector{12});
}

TEST_F(Finish, ADailyShowsTheWeekLeadsToTheOtherAndTellsItsStoryInSquares) {
    game.router().play(requestFor(DailyOrigin{Mode::Shape, game.clock().today()}));
    stray();
    game.foldToWin();
    EXPECT_THAT(game.texts(),
                testing::AllOf(HasSubstr("1-day streak"), HasSubstr("The next dailies come in")));
    game.clickButton("Copy result");
    EXPECT_THAT(QGuiApplication::clipboard()->text().toStdString(), HasSubstr("⬜🟩🟩🟩"));
    game.clickButton("Today’s colours ›");
    EXPECT_EQ(game.attempt().goal()->mode(), Mode::Colour);
}

TEST_F(Finish, ASharedPuzzleHasAResultToCopy) {
    game.play("W4 S4");
    game.foldToWin();
    game.clickButton("Copy result");
    EXPECT_THAT(QGuiApplication::clipboard()->text().toStdString(), HasSubstr("🟩🟩"));
}

TEST(PlayHeader, StepsAlongTheJourneyAndOpensTheHelp) {
    Game game;
    EXPECT_FALSE(game.button("‹").isEnabled());
    game.clickButton("›");
    EXPECT_THAT(game.texts(), HasSubstr("2 of 12"));
    game.key(Qt::Key_PageUp);
    EXPECT_THAT(game.texts(), HasSubstr("1 of 12"));
    game.router().play(requestFor(Journey::levels().back()));
    EXPECT_FALSE(game.button("›").isEnabled());
    game.clickButton("?");
    EXPECT_THAT(game.texts(), HasSubstr("How to play"));
}

TEST(PlayBar, ShowsEveryStep) {
    Game game;
    game.play("W4 S4");
    for (const Fold fold : parseFolds("W7 S7 E1 N1 W6 S6 E2 N2")) {
        game.session().fold(fold);
    }
    for (int step = 0; step <= 8; ++step) {
        const QWidget& tile = game.button(step == 0 ? "The flat sheet" : QString("After fold %1").arg(step));
        EXPECT_EQ(tile.visibleRegion().boundingRect(), tile.rect()) << step;
    }
}

} // namespace
} // namespace orime
