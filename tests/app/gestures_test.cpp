#include <QTest>

#include <gtest/gtest.h>

#include "app/player/progress/campaign.h"
#include "generator/puzzle/guide_goal.h"
#include "geometry/figure/flap.h"
#include "geometry/notation.h"
#include "tests/app/support/game.h"
#include "tests/support/folds.h"

namespace orime {
namespace {

using test::Game;
using Way = void (Game::*)(Fold);

constexpr Fold kRightHalfOver{Direction::W, 4};

/// Makes every legal fold of the position by the gesture, and takes it back. Returns how many there were.
int makeEveryFold(Game& game, Way way) {
    // The board is told of the position directly: what is tested is the gesture, and not the attempt.
    Board& board = game.board();
    board.setUpdatesEnabled(false);
    std::optional<Fold> chosen;
    const QObject listener;
    QObject::disconnect(&board, &Board::foldChosen, nullptr, nullptr);
    QObject::connect(&board, &Board::foldChosen, &listener, [&](Fold fold) { chosen = fold; });
    const Folds legal = legalFolds(*board.scene().position);
    for (const Fold fold : legal) {
        chosen.reset();
        (game.*way)(fold);
        EXPECT_EQ(chosen, fold);
    }
    return static_cast<int>(legal.size());
}

class SlowEveryFold : public testing::TestWithParam<std::pair<const char*, Way>> {};

TEST_P(SlowEveryFold, OfFiftyShapePositions) {
    Game game;
    game.window().preferences().choose(Preferences::kMotion, 1);
    ASSERT_EQ(game.window().size(), MainWindow::kLeastSize);
    Random random(50);
    int made = 0;
    for (int position = 0; position < 50; ++position) {
        const GoalPtr goal = requestFor(LevelOrigin{Mode::Shape, position % 14, position / 14}).puzzle.goal;
        const Folds folds = test::randomFolds(random, position % 6, sheetOf(*goal));
        SCOPED_TRACE("after " + toString(folds));
        game.board().setGoal(*goal);
        game.board().showPosition(replay(*goal, folds));
        made += makeEveryFold(game, GetParam().second);
    }
    EXPECT_GT(made, 2000);
}

TEST_P(SlowEveryFold, OfTheColourLevels) {
    Game game;
    int made = 0;
    for (int level = 0; level < 60; level += 4) {
        SCOPED_TRACE(level);
        game.board().setGoal(*requestFor(LevelOrigin{Mode::Colour, level / 12, level % 12}).puzzle.goal);
        made += makeEveryFold(game, GetParam().second);
    }
    EXPECT_GT(made, 100);
}

INSTANTIATE_TEST_SUITE_P(SlowBy, SlowEveryFold,
                         testing::Values(std::pair{"Pulling", &Game::foldByPulling},
                                         std::pair{"Drawing", &Game::foldByDrawing},
                                         std::pair{"Clicks", &Game::foldByClicks},
                                         std::pair{"Keys", &Game::foldByKeys}),
                         [](const auto& test) { return test.param.first; });

class Pulling : public testing::Test {
protected:
    void SetUp() override {
        game.play("W4 S4");
        std::tie(from, to) = game.pullFor(kRightHalfOver);
        game.press(from);
        game.move(to);
        ASSERT_EQ(game.board().cue().crease, kRightHalfOver);
    }

    Game game;
    QPoint from;
    QPoint to;
};

TEST_F(Pulling, EscCancelsAndStaysOnTheScreen) {
    game.key(Qt::Key_Escape);
    game.release(to);
    EXPECT_TRUE(game.attempt().moves().empty());
}

TEST_F(Pulling, TheRightButtonCancels) {
    game.press(to, Qt::RightButton);
    game.release(to, Qt::RightButton);
    game.release(to);
    EXPECT_TRUE(game.attempt().moves().empty());
}

TEST_F(Pulling, DraggingBackCancels) {
    game.move(from + QPoint(2, 1));
    game.release(from + QPoint(2, 1));
    EXPECT_TRUE(game.attempt().moves().empty());
    EXPECT_EQ(game.board().cue().stage, Cue::Stage::Idle);
}

TEST_F(Pulling, ATremblingHandBetweenTwoCreasesKeepsOne) {
    const QPoint between = to - QPoint(qRound(0.8 * game.board().scene().view.scale), 0);
    for (const int tremble : {0, -3, 3, -3, 3}) {
        game.move(between + QPoint(tremble, 0));
        EXPECT_EQ(game.board().cue().crease, kRightHalfOver);
    }
}

TEST(Gestures, APressOnACornerOrJustOutsideAnEdgePullsThePaper) {
    Game game;
    game.play("W4 S4");
    game.drag(game.pixelOf({8, 8}), game.pixelOf({4, 4}));
    EXPECT_EQ(toString(game.attempt().folds()), "SW12");
    for (const int outside : {2, 4, 11}) {
        game.key(Qt::Key_R);
        game.drag(game.pixelOf({8, 3}) + QPoint(outside, 0), game.pixelOf({4, 3}));
        EXPECT_EQ(toString(game.attempt().folds()), "W6") << outside;
    }

    game.key(Qt::Key_R);
    const std::unique_ptr<QPointingDevice> finger(QTest::createTouchDevice());
    QTest::touchEvent(game.window().windowHandle(), finger.get())
        .press(0, game.pixelOf({8, 3}) + QPoint(20, 0));
    QTest::touchEvent(game.window().windowHandle(), finger.get()).move(0, game.pixelOf({4, 3}));
    QTest::touchEvent(game.window().windowHandle(), finger.get()).release(0, game.pixelOf({4, 3}));
    EXPECT_EQ(toString(game.attempt().folds()), "W6");
}

TEST(Gestures, AShortPullFromAnEdgeIsTheSmallestFoldOrNothingAndNeverARefusal) {
    Game game;
    game.window().resize(MainWindow::kFirstSize);
    game.play("W4 S4");
    for (const int pulled : {12, 25, 34, 43}) {
        const QPoint edge = game.pixelOf({8, 3.5}) - QPoint(1, 0);
        game.drag(edge, edge - QPoint(pulled, 0));
        EXPECT_EQ(toString(game.attempt().folds()), pulled < 20 ? "" : "W7") << pulled;
        EXPECT_FALSE(game.screen().caption()->text().contains("misses"));
        game.key(Qt::Key_R);
    }
}

TEST(Gestures, AfterDrawingACreaseAClickOnASideFoldsThatSide) {
    Game game;
    game.play("W4 S4");
    game.drag(game.pixelOf({4, 9}), game.pixelOf({4, 1}));
    game.click(game.pixelOf({7, 7}));
    EXPECT_EQ(game.attempt().folds(), Folds{kRightHalfOver});
}

TEST(Gestures, TheViewHoldsStillUnderADrag) {
    Game game;
    game.play("W4 S4");
    game.foldByPulling({Direction::N, 6}); // lands outside the view, which starts to glide
    game.press(game.pixelOf({4, 7}));
    const Viewport held = game.board().scene().view;
    game.move(game.pixelOf({1, 7}));
    QTest::qWait(450);
    EXPECT_EQ(game.board().scene().view, held);
    game.key(Qt::Key_Escape);
    EXPECT_TRUE(test::waitUntil([&] {
        return game.board().scene().area.contains(game.board().scene().view.toScreen(Point{4, 12.3}));
    }));
}

TEST(Gestures, TheCursorTellsWhichOneAPressStarts) {
    Game game;
    game.play("W4 S4");
    game.move(game.pixelOf({4, 4}));
    EXPECT_EQ(game.board().cursor().shape(), Qt::OpenHandCursor);
    game.move(game.pixelOf({-1, 4}));
    EXPECT_EQ(game.board().cursor().shape(), Qt::CrossCursor);
}

TEST(Gestures, HoveringOverAnArrowPreviewsItsFold) {
    Game game;
    game.play("W4 S4");
    game.drag(game.pixelOf({4, 9}), game.pixelOf({4, 1}));
    ASSERT_EQ(game.board().cue().offers.size(), 2U);
    EXPECT_FALSE(game.board().cue().previews);
    game.move(game.offerOf(kRightHalfOver));
    EXPECT_TRUE(game.board().cue().previews);
    EXPECT_EQ(game.board().cue().crease, kRightHalfOver);
    EXPECT_GE(game.board().cue().offers.front().place.width(), 44);
}

TEST(Gestures, AColourLevelIsWonThroughTheChooser) {
    Game game;
    game.router().play(requestFor(LevelOrigin{Mode::Colour, 0, 1}));
    const Fold winning = game.session().puzzle().solution->front();
    QCoreApplication::processEvents();
    const QPoint line = game.pixelOf(footOn(winning, {0.5, 0.5}));
    game.move(line);
    EXPECT_TRUE(game.board().cue().previews);
    game.click(line);
    ASSERT_EQ(game.board().cue().offers.size(), 2U);
    game.click(game.offerOf(winning));
    EXPECT_TRUE(game.attempt().solved());
}

TEST(Gestures, ALevelIsWonByTouchAlone) {
    Game game;
    const std::unique_ptr<QPointingDevice> finger(QTest::createTouchDevice());
    QWindow* window = game.window().windowHandle();
    const auto swipe = [&](QPoint from, QPoint to) {
        QTest::touchEvent(window, finger.get()).press(0, from);
        QTest::touchEvent(window, finger.get()).move(0, to);
        QTest::touchEvent(window, finger.get()).release(0, to);
    };
    const auto [from, to] = game.pullFor(kRightHalfOver);
    swipe(from, to);
    ASSERT_TRUE(game.attempt().solved());

    const QAbstractButton& retry = game.button("Retry");
    const QPoint onRetry = retry.mapTo(&game.window(), retry.rect().center());
    swipe(onRetry, onRetry);
    ASSERT_FALSE(game.attempt().solved());
    swipe(game.pixelOf({4, 4}), game.pixelOf({4, 4}));
    const QPoint arrow = game.offerOf(kRightHalfOver);
    swipe(arrow, arrow);
    EXPECT_TRUE(game.attempt().solved());
}

} // namespace
} // namespace orime
