#include <QClipboard>
#include <QTabBar>
#include <QTest>

#include <gmock/gmock.h>

#include "app/player/progress/campaign.h"
#include "app/player/progress/mode_names.h"
#include "app/player/records/daily.h"
#include "app/player/records/level_keys.h"
#include "app/player/session/lessons.h"
#include "app/ui/puzzles/wording.h"
#include "app/ui/screens/help/help_dialog.h"
#include "app/ui/screens/home/home_screen.h"
#include "geometry/notation.h"
#include "tests/app/support/game.h"
#include "tests/support/folds.h"

namespace orime {
namespace {

using test::Game;
using test::waitUntil;
using testing::HasSubstr;

void pull(Game& game, const std::string& folds) {
    for (const Fold fold : parseFolds(folds)) {
        game.foldByPulling(fold);
    }
}

void win(Game& game, void (Game::*way)(Fold) = &Game::foldByPulling) {
    QCoreApplication::processEvents();
    for (const Fold fold : Folds(game.session().puzzle().solution.value())) {
        (game.*way)(fold);
    }
    ASSERT_TRUE(game.attempt().solved());
}

TEST(Play, AFirstStartGoesIntoLevelOneAndAWinLeadsOn) {
    Game game;
    const std::string first = keyOf(*game.attempt().goal());
    EXPECT_EQ(first, keyOf(*requestFor(LevelOrigin{}).puzzle.goal));
    win(game);
    EXPECT_EQ(game.profile().wins().bestStars(first), 3);
    game.clickButton("Next: " + Wording::levelName({Mode::Shape, 0, 1}));
    EXPECT_EQ(keyOf(*game.attempt().goal()), keyOf(*requestFor(LevelOrigin{Mode::Shape, 0, 1}).puzzle.goal));
}

TEST(Play, AWinNamesTheModeThatFollowsIfItIsAnother) {
    Game game;
    for (const Tutorial& tutorial : Lessons::tutorials()) {
        Lessons::noteSeen(tutorial, game.profile());
    }
    const auto last = static_cast<int>(levelKeysOf(Mode::Shape).at(1).size()) - 1;
    game.router().play(requestFor(LevelOrigin{Mode::Shape, 1, last}));
    win(game, &Game::foldByKeys);
    game.clickButton("Next: Two-tone · " + Wording::nameOf(requestFor(LevelOrigin{Mode::Tone, 0, 0})));
    EXPECT_EQ(game.attempt().goal()->mode(), Mode::Tone);
}

TEST(Play, TheBoardSaysWhatIsWrong) {
    Game game;
    game.play("W4");
    game.drag(game.pixelOf({6.5, 4}), game.pixelOf({7.5, 4}));
    EXPECT_THAT(game.caption(), HasSubstr("off the board"));
    game.drag(game.pixelOf({7.5, 4}), game.pixelOf({9, 4}));
    EXPECT_THAT(game.caption(), HasSubstr("misses the paper"));
    EXPECT_TRUE(game.attempt().moves().empty());
    pull(game, "E4");
    EXPECT_THAT(game.caption(), HasSubstr("wrong place"));
    pull(game, "S4");
    EXPECT_THAT(game.caption(), HasSubstr("Too little paper"));
}

TEST(Play, AColourSheetThatIsTooSmallOffersUndo) {
    Game game;
    game.router().play(requestFor(LevelOrigin{Mode::Colour, 0, 0}));
    for (int folds = 0; folds < 3; ++folds) {
        game.session().fold(legalFolds(game.attempt().position()).front());
    }
    EXPECT_THAT(game.caption(), HasSubstr("Too little paper"));
    auto* undo = game.screen().caption()->findChild<QAbstractButton*>();
    ASSERT_TRUE(undo->isVisible());
    undo->click();
    EXPECT_EQ(game.attempt().folds().size(), 2U);
}

TEST(Play, KeysAndStepsUndoAndRedo) {
    Game game;
    game.play("NE9 NW1 N8");
    pull(game, "W7 S7 E1");
    game.key(Qt::Key_Z);
    game.key(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(toString(game.attempt().folds()), "W7");
    game.key(Qt::Key_Y);
    EXPECT_EQ(toString(game.attempt().folds()), "W7 S7");
    game.key(Qt::Key_R);
    EXPECT_TRUE(game.attempt().folds().empty());
    game.clickButton("After fold 3");
    EXPECT_EQ(toString(game.attempt().folds()), "W7 S7 E1");
}

// A scroll bar narrows the steps, which may then fit without it. It must not come and go for ever.
TEST(Play, ManyStepsSettleInTheirStripAtAnyWindowHeight) {
    Game game;
    game.play("W4b");
    for (const Fold fold : parseFolds("E1 E2 E3 E4 E5 E6 N1 N2 N3 N4 N5 N6")) {
        game.session().fold(fold);
    }
    ASSERT_GE(game.attempt().folds().size(), 8U);
    Game::settle();
    const QWidget& last = game.button(QString("After fold %1").arg(game.attempt().folds().size()));
    for (int height = 560; height < 800; height += 3) {
        game.window().resize(1200, height);
        Game::settle();
        game.key(Qt::Key_Z);
        game.key(Qt::Key_Y);
        Game::settle();
        ASSERT_TRUE(last.parentWidget()->rect().contains(last.geometry())) << height;
    }
}

TEST(Play, AHintIsChargedOnceAndShowsTheMoveWithoutMakingIt) {
    Game game;
    game.play("W4");
    game.clickButton("Help me…");
    EXPECT_THAT(game.texts(), HasSubstr("Counts as 1 hint: ★★☆ at best."));
    EXPECT_TRUE(game.attempt().moves().empty());
    game.clickButton("Next fold");
    ASSERT_TRUE(waitUntil([&] { return game.session().hint().has_value(); }));
    game.ask("Next fold");
    EXPECT_EQ(game.attempt().moves(), Moves{Move::hint()});
    EXPECT_THAT(game.caption(), HasSubstr("to the left at line 4"));

    pull(game, "S7 S6");
    game.ask("Next fold");
    ASSERT_TRUE(waitUntil([&] { return game.session().hint().has_value(); }));
    EXPECT_THAT(game.caption(), HasSubstr("undo 2 folds"));
    EXPECT_THAT(game.caption(), HasSubstr("Then: Fold to the left at line 4."));
    EXPECT_EQ(game.attempt().hints(), 2);
}

TEST(Play, WatchingTheSolutionShowsAShortestOneAndCostsTwoHints) {
    Game game;
    game.play("W7 W4");
    EXPECT_EQ(game.session().par(), 1);
    pull(game, "W6 W4");
    game.clickButton("Solution");
    EXPECT_THAT(game.texts(), HasSubstr("Counts as 2 hints if you try again today"));
    game.clickButton("Watch the solution");
    EXPECT_EQ(game.board().scene().paper.patches.size(), 1U);
    ASSERT_TRUE(waitUntil([&] { return game.board().scene().position->solved(); }));
    EXPECT_EQ(game.board().scene().paper.patches.size(), 2U);
    game.clickButton("Done");
    for (int again = 0; again < 2; ++again) {
        game.clickButton("Solution");
        game.clickButton("Done");
    }
    game.clickButton("Retry");
    EXPECT_EQ(game.attempt().hints(), 2);
}

TEST(Play, AnAttemptResumesWithItsHistoryAndTheWindowWithItsSize) {
    Game game;
    pull(game, "S7 N1");
    game.key(Qt::Key_Z);
    game.window().resize(800, 600);
    QCoreApplication::processEvents();
    game.restart();
    EXPECT_EQ(game.window().height(), 600);
    game.clickButton("Continue");
    EXPECT_EQ(toString(game.attempt().folds()), "S7");
    EXPECT_EQ(toString(game.attempt().redoable()), "N1");
}

TEST(Play, ADailyWinGivesAResultToCopy) {
    Game game;
    game.router().play(requestFor(DailyOrigin{Mode::Colour, game.clock().today()}));
    win(game);
    game.clickButton("Copy result");
    EXPECT_THAT(QGuiApplication::clipboard()->text().toStdString(), HasSubstr("★★★"));
}

TEST(Play, FastUndoAndRedoDuringAnimationsKeepsBoardAndAttemptTogether) {
    Game game;
    game.play("NE9 NW1 N8");
    pull(game, "E6 S5 NW3");
    Random random(3);
    for (int presses = 0; presses < 300; ++presses) {
        game.key(random.pick(std::array{Qt::Key_Z, Qt::Key_Y, Qt::Key_Y, Qt::Key_R}));
        game.board().repaint();
        ASSERT_EQ(game.board().scene().position, game.attempt().positions().back());
    }
    EXPECT_EQ(game.attempt().folds().size() + game.attempt().redoable().size(), 3U);
}

TEST(Keyboard, AloneGoesFromAFirstStartToAWinInEachMode) {
    Game game;
    win(game, &Game::foldByKeys);
    game.key(Qt::Key_Return);
    win(game, &Game::foldByKeys);

    for (const auto& [mode, chaptersOn] : {std::pair(Mode::Tone, 2), {Mode::Cut, 1}, {Mode::Colour, 2}}) {
        game.key(Qt::Key_Escape);
        ASSERT_NE(qobject_cast<HomeScreen*>(game.window().top()), nullptr);
        for (int turned = 0; turned < chaptersOn; ++turned) {
            game.key(Qt::Key_PageDown);
        }
        game.key(Qt::Key_Return);
        ASSERT_EQ(game.attempt().goal()->mode(), mode);
        win(game, &Game::foldByKeys);
    }
}

TEST(Keyboard, HelpOpensOnBothKeysAndKeepsTheGamesKeysOut) {
    Game game;
    pull(game, "S7");
    for (const Qt::Key key : {Qt::Key_F1, Qt::Key_Question}) {
        game.key(key);
        const QPointer<HelpDialog> help = game.window().findChild<HelpDialog*>();
        ASSERT_FALSE(help.isNull());
        game.key(Qt::Key_Tab);
        EXPECT_TRUE(help->isAncestorOf(QApplication::focusWidget()));
        game.key(Qt::Key_Z);
        game.key(Qt::Key_Escape);
        ASSERT_TRUE(waitUntil([&] { return help.isNull(); }));
        Game::settle();
        EXPECT_TRUE(game.board().hasFocus());
    }
    EXPECT_EQ(game.attempt().folds().size(), 1U);
    game.key(Qt::Key_F11);
    EXPECT_TRUE(game.window().isFullScreen());
}

} // namespace
} // namespace orime
