// The show that follows a win.

#include <algorithm>

#include <QTest>

#include <gtest/gtest.h>

#include "app/player/records/level_keys.h"
#include "tests/app/support/game.h"

namespace orime {
namespace {

constexpr LevelOrigin kFirstLevel{};

class WinShow : public testing::Test {
protected:
    WinStage& stage() { return *game.screen().stage(); }

    void win() {
        game.foldToWin();
        test::Game::settle();
    }

    /// The share of the figure's place that has that colour, give or take its shading.
    double shareOf(const QColor& colour) {
        const QImage place = stage().grab(stage().restingPlace().toRect()).toImage();
        int near = 0;
        for (int pixel = 0; pixel < place.width() * place.height(); ++pixel) {
            const QColor seen = place.pixelColor(pixel % place.width(), pixel / place.width());
            const int apart =
                std::max({std::abs(seen.red() - colour.red()), std::abs(seen.green() - colour.green()),
                          std::abs(seen.blue() - colour.blue())});
            near += apart <= 18 ? 1 : 0;
        }
        return static_cast<double>(near) / (place.width() * place.height());
    }

    test::Game game;
};

TEST(WinScripts, OpenThePaperAndFoldItAgainBeforeItIsPaintedAndSettles) {
    const WinScript script(4, 4, 3);
    double least = 4;
    for (double second = 0; second < script.seconds(); second += 0.01) {
        const WinMoment now = script.at(second);
        least = std::min(least, now.folded);
        ASSERT_TRUE(now.painted == 0 || now.folded == 4) << second;
        ASSERT_TRUE(now.settled == 0 || now.painted == 1) << second;
    }
    EXPECT_NEAR(least, 0, 0.1);
    EXPECT_EQ(script.at(script.seconds()).settled, 1);
}

TEST(WinScripts, GiveAHarderWinALargerMoment) {
    EXPECT_GT(WinScript(5, 5, 3).grandeur(), WinScript(5, 5, 1).grandeur());
    EXPECT_GT(WinScript(5, 5, 3).grandeur(), WinScript(5, 2, 3).grandeur());
    EXPECT_GT(WinScript(5, 5, 3).seconds(), WinScript(5, 2, 3).seconds());
}

TEST_F(WinShow, ComesToRestWithThePaintedFigureInItsPlaceAndPaintsNoMore) {
    win();
    ASSERT_TRUE(stage().isPlaying());
    ASSERT_TRUE(test::waitUntil([&] { return !stage().isPlaying(); }));
    EXPECT_GT(shareOf(paintOf(kFirstLevel)->colour), 0.1);

    struct PaintCounter : QObject {
        bool eventFilter(QObject* /*watched*/, QEvent* event) override {
            count += event->type() == QEvent::Paint ? 1 : 0;
            return false;
        }
        int count = 0;
    } paints;
    test::Game::settle();
    stage().installEventFilter(&paints);
    QTest::qWait(200);
    EXPECT_EQ(paints.count, 0);
}

TEST_F(WinShow, AKeyOrAClickCutsItShortToWhatReducedMotionShowsAtOnce) {
    game.foldByKeys(game.session().puzzle().solution.value().front());
    ASSERT_TRUE(stage().isPlaying()) << "the winning key must not end it";
    game.key(Qt::Key_X);
    EXPECT_FALSE(stage().isPlaying());

    game.clickButton("Retry");
    win();
    ASSERT_TRUE(stage().isPlaying());
    game.click(stage().mapTo(&game.window(), stage().rect().center()));
    EXPECT_FALSE(stage().isPlaying());
    const QImage end = stage().grab().toImage();

    game.window().preferences().choose(Preferences::kMotion, 1);
    game.clickButton("Retry");
    win();
    EXPECT_FALSE(stage().isPlaying());
    EXPECT_EQ(stage().grab().toImage(), end);
}

TEST_F(WinShow, APuzzleWithNoPaintEndsLargeInItsOwnColours) {
    game.window().preferences().choose(Preferences::kMotion, 1);
    game.play("SW12");
    win();
    EXPECT_GT(stage().restingPlace().height(), stage().height() / 2);
    EXPECT_GT(shareOf(theme().front), 0.6);
    EXPECT_GT(shareOf(theme().back), 0.08);
}

TEST_F(WinShow, APropShowsNoSoonerThanItsFigure) {
    constexpr LevelOrigin kFirstOnTheShore{Mode::Shape, 4, 0}; // where the whale has a spout
    win();
    double standing = 0;
    while (stage().script().at(standing).painted < 1) {
        standing += 0.1;
    }
    ASSERT_EQ(stage().script().at(standing).settled, 0);
    const auto pictureWith = [&](const Diorama::WonFolds& won) {
        stage().setSetting(WinSetting{kFirstOnTheShore, won});
        stage().standAt(standing);
        return stage().grab().toImage();
    };
    EXPECT_EQ(pictureWith(Diorama::WonFolds(12, Folds())), pictureWith({}));
}

TEST_F(WinShow, FollowsAChangeOfTheme) {
    game.window().preferences().choose(Preferences::kMotion, 1);
    win();
    for (const int scheme : {1, 2}) {
        game.window().preferences().choose(Preferences::kTheme, scheme);
        test::Game::settle();
        EXPECT_EQ(stage().grab().toImage().pixelColor(0, 0), theme().ground);
    }
}

} // namespace
} // namespace orime
