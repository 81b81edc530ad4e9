#include "tests/app/support/random_hands.h"

#include <QApplication>
#include <QFileDialog>
#include <QTest>

#include "app/player/progress/campaign.h"

namespace orime::test {
namespace {

constexpr std::array kRandomKeys{
    Qt::Key_Left,   Qt::Key_Right,   Qt::Key_Up,     Qt::Key_Down, Qt::Key_Space, Qt::Key_Return,
    Qt::Key_Return, Qt::Key_F,       Qt::Key_Z,      Qt::Key_Y,    Qt::Key_R,     Qt::Key_H,
    Qt::Key_Tab,    Qt::Key_Backtab, Qt::Key_Escape, Qt::Key_U,    Qt::Key_K,     Qt::Key_PageDown};

} // namespace

int RandomHands::count() {
    return qEnvironmentVariable("ORIME_RANDOM_INPUTS", "3000").toInt();
}

void RandomHands::giveInput() {
    MainWindow& window = game_.window();
    const int kind = random_.below(1000);
    if (kind < 680) {
        givePointerInput(kind);
    } else if (kind < 985) {
        game_.key(random_.pick(kRandomKeys));
    } else if (kind < 988) {
        window.resize(random_.between(800, 1000), random_.between(560, 900));
    } else if (kind < 989) {
        game_.key(Qt::Key_F1);
    } else if (auto* playing = qobject_cast<PlayScreen*>(window.top()); playing != nullptr && kind < 995) {
        // Chance alone seldom wins.
        playing->session()->reset();
        for (const Fold fold : playing->session()->puzzle().solution.value_or(Folds())) {
            playing->session()->fold(fold);
        }
    } else {
        game_.router().play(
            requestFor(LevelOrigin{random_.pick(kModes), random_.below(5), random_.below(12)}));
    }
}

void RandomHands::givePointerInput(int kind) {
    // Now and then on the window that a dialog covers.
    const QWidget& aimedAt = random_.below(10) == 0 ? game_.window() : frontOf(game_.window());
    QWindow* window = aimedAt.windowHandle();
    const QPoint anywhere(random_.between(1, aimedAt.width() - 1), random_.below(aimedAt.height()));
    const Qt::MouseButton button = random_.below(10) == 0 ? Qt::RightButton : Qt::LeftButton;
    if (kind < 250) {
        QTest::mouseMove(window, anywhere);
    } else if (kind < 400) {
        QTest::mousePress(window, button, {}, anywhere);
    } else if (kind < 560) {
        QTest::mouseRelease(window, button, {}, anywhere);
    } else {
        QTest::mouseClick(window, Qt::LeftButton, {}, anywhere);
    }
}

void RandomHands::pressAnyButton() {
    QList<QAbstractButton*> buttons = frontOf(game_.window()).findChildren<QAbstractButton*>();
    buttons.removeIf([](const QAbstractButton* button) { return !button->isVisible(); });
    if (!buttons.isEmpty()) {
        random_.pick(buttons)->click();
    }
}

bool RandomHands::isSound() {
    QCoreApplication::processEvents();
    // Chance must not write files outside the test's folder.
    if (auto* files = qobject_cast<QFileDialog*>(QApplication::activeModalWidget())) {
        files->reject();
    }
    if (QWidget* menu = QApplication::activePopupWidget()) {
        menu->close();
    }
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);

    const auto* playing = qobject_cast<PlayScreen*>(game_.window().top());
    if (playing == nullptr || playing->session()->attempt().solved() || playing->isWatching()) {
        return true;
    }
    ++boardsChecked_;
    return playing->board()->scene().position == playing->session()->attempt().positions().back();
}

} // namespace orime::test
