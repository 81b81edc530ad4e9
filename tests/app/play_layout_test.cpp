// The play screen in windows of every shape.

#include <QScrollBar>

#include <gtest/gtest.h>

#include "app/player/records/daily.h"
#include "app/ui/common/controls/scroller.h"
#include "tests/app/support/game.h"

namespace orime {
namespace {

class PlayLayout : public testing::TestWithParam<QSize> {
protected:
    PlayLayout() {
        game.window().preferences().choose(Preferences::kMotion, 1);
        game.window().setMinimumSize(MainWindow::kLeastZoomedSize);
        game.window().resize(GetParam());
    }

    QRect placeOf(const QWidget& widget) { return {widget.mapTo(&game.window(), QPoint()), widget.size()}; }

    void expectNoScrolling() {
        test::Game::settle();
        for (const Scroller* scroller : game.screen().findChildren<Scroller*>()) {
            EXPECT_EQ(scroller->verticalScrollBar()->maximum() + scroller->horizontalScrollBar()->maximum(),
                      0);
        }
    }

    test::Game game;
};

TEST_P(PlayLayout, TheBoardHoldsStillAboveOneBarThatShowsEveryStep) {
    for (const Mode mode : kModes) {
        SCOPED_TRACE(nameOf(mode));
        game.router().play(requestFor(DailyOrigin{mode, parseDate("2026-12-06")})); // of the highest par
        expectNoScrolling();
        const QRect board = placeOf(game.board());
        EXPECT_GE(board.height(), 0.58 * GetParam().height());
        EXPECT_EQ(board.width() >= GetParam().width() - 2 * kMargin,
                  mode == Mode::Shape || mode == Mode::Cut || GetParam().height() > GetParam().width());

        const Folds solution = game.session().puzzle().solution.value();
        for (int made = 1; made < std::ssize(solution); ++made) {
            game.session().fold(solution[made - 1]);
            const QRect step = placeOf(game.button(QString("After fold %1").arg(made)));
            EXPECT_NEAR(step.center().y(), placeOf(game.button("Undo")).center().y(), 2);
            EXPECT_EQ(placeOf(game.board()), board);
        }
        game.session().fold(solution.back());
        expectNoScrolling();
    }
}

INSTANTIATE_TEST_SUITE_P(
    InEachWindow, PlayLayout,
    testing::Values(QSize(640, 340), QSize(800, 450), QSize(1200, 760), QSize(800, 1200)),
    [](const auto& test) {
        return QString("%1x%2").arg(test.param.width()).arg(test.param.height()).toStdString();
    });

} // namespace
} // namespace orime
