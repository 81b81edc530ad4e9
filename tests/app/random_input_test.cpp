#include <QFileDialog>
#include <QTest>
#include <QTimer>

#include <gtest/gtest.h>

#include "app/player/progress/campaign.h"
#include "generator/random.h"
#include "tests/app/support/game.h"

namespace orime {
namespace {

constexpr std::array kKeys{Qt::Key_Left,   Qt::Key_Right,  Qt::Key_Up,  Qt::Key_Down,    Qt::Key_Space,
                           Qt::Key_Return, Qt::Key_Return, Qt::Key_F,   Qt::Key_Z,       Qt::Key_Y,
                           Qt::Key_R,      Qt::Key_H,      Qt::Key_Tab, Qt::Key_Backtab, Qt::Key_Escape};

void giveOneInput(test::Game& game, Random& random) {
    MainWindow& window = game.window();
    const QPoint anywhere(random.below(window.width()), random.below(window.height()));
    const int kind = random.below(1000);
    if (kind < 250) {
        game.move(anywhere);
    } else if (kind < 400) {
        game.press(anywhere, random.below(10) == 0 ? Qt::RightButton : Qt::LeftButton);
    } else if (kind < 560) {
        game.release(anywhere, random.below(10) == 0 ? Qt::RightButton : Qt::LeftButton);
    } else if (kind < 680) {
        game.click(anywhere);
    } else if (kind < 985) {
        game.key(random.pick(kKeys));
    } else if (kind < 988) {
        window.resize(random.between(800, 1000), random.between(560, 900));
    } else if (kind < 989) {
        game.key(Qt::Key_F1);
    } else if (auto* playing = qobject_cast<PlayScreen*>(window.top()); playing != nullptr && kind < 995) {
        // Chance alone seldom wins.
        playing->session()->reset();
        for (const Fold fold : playing->session()->puzzle().solution.value_or(Folds())) {
            playing->session()->fold(fold);
        }
    } else {
        window.play(requestFor(LevelOrigin{random.pick(kModes), random.below(5), random.below(12)}));
    }
}

// ./run check-all gives 50,000 inputs, under the sanitizers.
TEST(RandomInput, LeavesTheWindowSoundAndTheBoardTrue) {
    const int inputs = qEnvironmentVariable("ORIME_RANDOM_INPUTS", "3000").toInt();
    test::Game game;
    QTimer dismissal; // of any file dialog or context menu, which would wait for ever
    dismissal.callOnTimeout([] {
        if (auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget())) {
            dialog->reject();
        }
        if (QWidget* menu = QApplication::activePopupWidget()) {
            menu->close();
        }
    });
    dismissal.start(50);

    Random random(2026);
    int checked = 0;
    for (int input = 0; input < inputs; ++input) {
        giveOneInput(game, random);
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        const auto* playing = qobject_cast<PlayScreen*>(game.window().top());
        if (playing != nullptr && !playing->session()->attempt().solved()) {
            ASSERT_EQ(playing->board()->scene().position, playing->session()->attempt().positions().back())
                << input;
            ++checked;
        }
    }
    EXPECT_GT(checked, inputs / 10);
    EXPECT_TRUE(game.profile().flush());
}

} // namespace
} // namespace orime
