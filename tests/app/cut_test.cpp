// Folding a pattern and cutting it, in the window.

#include <gmock/gmock.h>

#include "app/render/flap_painter.h"
#include "generator/formats/share_code.h"
#include "geometry/notation.h"
#include "tests/app/support/game.h"

namespace orime {
namespace {

using testing::HasSubstr;

class CutInTheWindow : public testing::Test {
protected:
    static constexpr const char* kFolds = "W4 S4 NW0 S3";

    void playLantern() {
        game.play(shareCodeOf(parsePuzzle(R"({"mode": "cut", "solution": "W4 S4 NW0 S3", "cut": "SW4"})")));
    }

    QColor colourAt(Point point) { return game.window().grab().toImage().pixelColor(game.pixelOf(point)); }

    test::Game game;
};

TEST_F(CutInTheWindow, EveryWayOfFoldingWinsWithNoFurtherMove) {
    game.window().preferences().choose(Preferences::kMotion, 1);
    for (const auto way : {&test::Game::foldByPulling, &test::Game::foldByDrawing, &test::Game::foldByClicks,
                           &test::Game::foldByKeys}) {
        playLantern();
        EXPECT_THAT(game.texts(), HasSubstr("8 line"));
        for (const Fold fold : parseFolds(kFolds)) {
            std::invoke(way, game, fold);
        }
        EXPECT_TRUE(game.attempt().solved());
        EXPECT_EQ(game.attempt().moves().size(), 4U);
    }
}

TEST(Flaps, CarryThePatternOnBothFaces) {
    const Figure flat =
        parsePuzzle(R"({"mode": "cut", "solution": "W4", "cut": "E1"})").goal->start()->figure();
    const Viewport view{40, {0, 320}};
    // The outer cell of each side is to be lost, and the flap is almost flat.
    for (const auto& [turn, outer, inner] : {std::tuple(0.02, 7.5, 6.0), {0.98, 0.5, 2.0}}) {
        QImage picture(320, 320, QImage::Format_RGB32);
        picture.fill(Qt::black);
        QPainter painter(&picture);
        paintFlap(painter, Flap(flat, {Direction::W, 4}), turn, view);
        const auto lightnessAt = [&](double x) {
            return picture.pixelColor(view.toScreen(Point{x, 4.3}).toPoint()).lightness();
        };
        EXPECT_NEAR(lightnessAt(inner), theme().front.lightness(), 20);
        EXPECT_GT(lightnessAt(outer), lightnessAt(inner) + 30);
    }
}

TEST_F(CutInTheWindow, APullThatWouldClashShowsWhereAndIsRefused) {
    playLantern();
    const Fold fold{Direction::W, 5};
    const auto [from, to] = game.pullFor(fold);
    game.press(from);
    game.move(to);
    ASSERT_EQ(game.board().cue().crease, fold);
    EXPECT_THAT(game.texts(), HasSubstr("paper to keep on paper to lose"));
    // The right edge, which is to keep, would land in the middle of the hole. At the top, both are to keep.
    EXPECT_LT(colourAt({2.7, 4.2}).lightness() + 20, colourAt({3.7, 7.7}).lightness());
    game.release(to);
    EXPECT_TRUE(game.attempt().folds().empty());
}

TEST_F(CutInTheWindow, TheWinIsKeptBeforeTheScissorsRun) {
    playLantern();
    for (const Fold fold : parseFolds(kFolds)) {
        game.session().fold(fold);
    }
    ASSERT_TRUE(game.screen().stage()->isPlaying());
    EXPECT_EQ(game.profile().wins().bestStars(keyOf(*game.attempt().goal())), 3);
}

TEST_F(CutInTheWindow, ThereIsNoWorkingBackwardsAndNoTargetCard) {
    playLantern();
    EXPECT_THROW(game.button("Work backwards"), std::exception);
    EXPECT_THROW(game.named("Target"), std::exception);
    EXPECT_TRUE(game.board().scene().bands().empty());
}

TEST(WinScripts, CutThePaperAndLetTheScrapsFallBeforeItOpensForGood) {
    const WinScript script(4, 4, 3, true);
    for (int tick = 50; tick < 100 * script.seconds(); ++tick) {
        const WinMoment now = script.at(tick / 100.0);
        ASSERT_TRUE(now.fallen == 0 || now.cut == 1) << tick;
        ASSERT_TRUE(now.folded == 4 || now.fallen == 1) << tick;
        ASSERT_TRUE(now.painted == 0 || now.folded == 0) << tick;
    }
    std::vector<Sound> sounds;
    for (const auto& [second, sound] : script.sounds()) {
        sounds.push_back(sound);
    }
    EXPECT_THAT(sounds, testing::ElementsAre(Sound::Snip, Sound::Unfold, Sound::Unfold, Sound::Unfold,
                                             Sound::Unfold, Sound::Win));
}

} // namespace
} // namespace orime
