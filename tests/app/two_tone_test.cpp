// Folding in front and behind, in the window.

#include <QTest>

#include <gmock/gmock.h>

#include "app/player/progress/campaign.h"
#include "app/ui/board/side_switch.h"
#include "app/ui/board/underside_card.h"
#include "geometry/notation.h"
#include "tests/app/support/game.h"

namespace orime {
namespace {

using test::Game;
using testing::HasSubstr;

class TwoTone : public testing::Test {
protected:
    TwoTone() { game.window().preferences().choose(Preferences::kMotion, 1); }

    std::string folds() { return toString(game.attempt().folds()); }

    /// The face whose colour is nearer to the pixel's.
    static Ink faceOf(const QColor& pixel) {
        return contrastOf(pixel, theme().front) < contrastOf(pixel, theme().back) ? Ink::Front : Ink::Back;
    }
    Ink faceAt(Point point) { return faceOf(game.window().grab().toImage().pixelColor(game.pixelOf(point))); }

    Game game;
};

TEST_F(TwoTone, EveryWayOfFoldingGoesToTheChosenSide) {
    for (const auto way :
         {&Game::foldByPulling, &Game::foldByDrawing, &Game::foldByClicks, &Game::foldByKeys}) {
        game.play("W6b S5");
        for (const Fold fold : parseFolds("W6b S5")) {
            std::invoke(way, game, fold);
        }
        EXPECT_EQ(folds(), "W6b S5");
        EXPECT_TRUE(game.attempt().solved());
    }
}

TEST_F(TwoTone, TheButtonsTheKeyAndShiftAllMoveOneSwitch) {
    game.play("W6b S5");
    game.clickButton("Behind");
    EXPECT_EQ(game.board().side(), FoldSide::Behind);
    game.key(Qt::Key_B);
    EXPECT_TRUE(game.button("In front").isChecked());

    // Shift may come in the middle of a drag, and lasts only while it is held.
    const auto [from, to] = game.pullFor({Direction::W, 6});
    QWindow* window = game.window().windowHandle();
    game.press(from);
    game.move(to);
    QTest::keyPress(window, Qt::Key_Shift);
    EXPECT_EQ(game.board().cue().crease, parseFolds("W6b").front());
    EXPECT_TRUE(game.button("Behind").isChecked());
    QTest::mouseRelease(window, Qt::LeftButton, Qt::ShiftModifier, to);
    QTest::keyRelease(window, Qt::Key_Shift);
    EXPECT_EQ(folds(), "W6b");
    EXPECT_TRUE(game.button("In front").isChecked());
}

TEST_F(TwoTone, OtherModesHaveNoSwitchAndIgnoreItsKeys) {
    game.play("W6b S5");
    game.key(Qt::Key_B);
    game.play("W4 S4");
    EXPECT_FALSE(game.screen().findChild<SideSwitch*>()->isVisible());
    EXPECT_FALSE(game.screen().findChild<UndersideCard*>()->isVisible());
    game.key(Qt::Key_B);
    game.key(Qt::Key_Left);
    game.key(Qt::Key_Return, Qt::ShiftModifier);
    EXPECT_EQ(folds(), "W4");
}

TEST_F(TwoTone, AFlapOnItsWayBehindIsUnderThePaper) {
    game.play("W5b S5");
    game.key(Qt::Key_Left);
    game.key(Qt::Key_Right);
    const Point underFlap{3.75, 1.4};
    EXPECT_EQ(faceAt(underFlap), Ink::Back);
    game.key(Qt::Key_B);
    EXPECT_EQ(faceAt(underFlap), Ink::Front);
}

TEST_F(TwoTone, TheUndersideShowsWhatAFoldBehindHasPutThere) {
    game.play("W5b S5");
    const auto undersideAt = [&](double share) {
        const QImage view = game.named("Underside").grab().toImage();
        return faceOf(view.pixelColor(qRound(view.width() * share), view.height() / 2));
    };
    Game::settle();
    EXPECT_EQ(undersideAt(0.55), Ink::Back);
    game.foldByKeys(parseFolds("W5b").front());
    EXPECT_EQ(undersideAt(0.55), Ink::Front);
}

TEST_F(TwoTone, AHintSetsTheSwitchAndEnterMakesIt) {
    game.play("SW12b");
    game.ask("Next fold");
    ASSERT_TRUE(test::waitUntil([&] { return game.session().hint().has_value(); }));
    EXPECT_THAT(game.texts(), HasSubstr("Fold behind, down and left at line 12."));
    EXPECT_TRUE(game.button("Behind").isChecked());
    game.key(Qt::Key_Return);
    EXPECT_TRUE(game.attempt().solved());
}

TEST_F(TwoTone, TheRightOutlineWithTheWrongFaceIsNoWinAndSaysWhy) {
    game.play("SW12b");
    game.foldByKeys({Direction::SW, 12});
    EXPECT_FALSE(game.attempt().solved());
    EXPECT_THAT(game.texts(), HasSubstr("the wrong face shows"));
}

TEST_F(TwoTone, TheGhostOpensTheOutlineAndClosesForAFoldOnEitherSide) {
    game.play("W7 SW10b N3b");
    game.clickButton("Behind");
    game.clickButton("Work backwards");
    game.foldByPulling({Direction::S, 3});
    EXPECT_EQ(toString(game.session().pencil().notes().ghost), "N3");
    EXPECT_TRUE(game.session().pencil().ghostAfter(parseFolds("N3b"))->picks().empty());
}

TEST_F(TwoTone, TheFirstTwoChaptersAreWonByPulling) {
    for (int level = 0; level < 24; ++level) {
        const PlayRequest request = requestFor(LevelOrigin{Mode::Tone, level / 12, level % 12});
        game.router().play(request);
        if (level == 9) {
            game.clickButton("Skip the lesson");
        }
        for (const Fold fold : request.puzzle.solution.value()) {
            Game::settle();
            game.foldByPulling(fold);
        }
        EXPECT_EQ(game.profile().wins().bestStars(keyOf(*request.puzzle.goal)), 3) << level;
    }
}

} // namespace
} // namespace orime
