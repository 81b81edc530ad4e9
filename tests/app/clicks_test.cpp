// A click acts on the screen on which it began.

#include <QApplication>
#include <QTest>

#include <gtest/gtest.h>

#include "app/player/progress/campaign.h"
#include "app/player/records/daily.h"
#include "app/ui/common/controls/focus_ring.h"
#include "tests/app/support/game.h"

namespace orime {
namespace {

class Clicks : public testing::Test {
protected:
    Clicks() { game.window().preferences().choose(Preferences::kMotion, 1); }

    /// The window catches up between the two, as it does for a person.
    void clickTwice(QPoint pixel, int pauseMs = 80) {
        game.click(pixel);
        test::Game::settle();
        QTest::lastMouseTimestamp += pauseMs - QTest::mouseDoubleClickInterval; // which QTest has added
        game.click(pixel);
    }

    /// Covers the Colour daily with a screen that is one button, which leads back to it. Gives a place where
    /// a click on its board would fold.
    QPoint coverColourDaily() {
        game.router().play(requestFor(DailyOrigin{Mode::Colour, game.clock().today()}));
        test::Game::settle();
        const QPoint crease = game.pixelOf({1, 0.5});
        auto* cover = new Screen;
        auto* card = new Button("Play");
        card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        card->setMaximumSize(QWIDGETSIZE_MAX, QWIDGETSIZE_MAX);
        cover->body()->addWidget(card, 1);
        QObject::connect(card, &Button::clicked, cover, &Screen::backRequested);
        game.window().push(cover);
        test::Game::settle();
        return crease;
    }

    test::Game game;
};

TEST_F(Clicks, TheSecondOfADoubleClickDoesNotFoldOnTheScreenThatTheFirstOpened) {
    clickTwice(coverColourDaily());
    EXPECT_TRUE(game.attempt().moves().empty());
}

TEST_F(Clicks, ALaterClickThereFolds) {
    clickTwice(coverColourDaily(), QApplication::doubleClickInterval() + 1);
    EXPECT_EQ(game.attempt().folds().size(), 1U);
}

TEST_F(Clicks, BothOfADoubleClickReachAButtonThatStays) {
    game.play("W4 S4 W2");
    for (const Fold fold : {Fold{Direction::W, 4}, Fold{Direction::S, 4}}) {
        game.session().fold(fold);
    }
    const QWidget& undo = game.button("Undo");
    clickTwice(undo.mapTo(&game.window(), undo.rect().center()));
    EXPECT_TRUE(game.attempt().folds().empty());
}

TEST_F(Clicks, NothingThatLeadsToALessonLiesWhereItIsSkipped) {
    const auto placeOf = [&](const QWidget& widget) {
        return QRect(widget.mapTo(&game.window(), QPoint()), widget.size());
    };
    const QRect onwards = placeOf(game.button("›"));
    game.session().fold(game.session().puzzle().solution.value().front());
    test::Game::settle();
    const QRect next = placeOf(*QApplication::focusWidget());
    game.router().showTutorial(Lessons::tutorials().front());
    const QRect skip = placeOf(game.button("Skip the lesson"));
    EXPECT_FALSE(skip.intersects(onwards) || skip.intersects(next));
}

TEST_F(Clicks, ThePointerPutsTheFocusRingAway) {
    game.key(Qt::Key_Tab);
    ASSERT_TRUE(showsFocus(*QApplication::focusWidget()));
    game.foldByPulling(game.session().puzzle().solution.value().front());
    EXPECT_FALSE(showsFocus(*QApplication::focusWidget()));
}

} // namespace
} // namespace orime
