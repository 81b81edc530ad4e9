#include <QTemporaryDir>

#include <gtest/gtest.h>

#include "app/device_settings.h"
#include "tests/app/support/desktop.h"

namespace orime {
namespace {

struct Display {
    QSize pixels;
    double scale;
    int textSize;
};

/// The real program, on a screen that is small for its scale.
class SmallScreen : public testing::TestWithParam<Display> {
protected:
    void expectItFits() const {
        // Those of Windows 11, which are as large as any.
        constexpr QMargins kFrameAndTaskBar(1, 31, 1, 1 + 48);
        const Display& display = GetParam();
        const test::Desktop desktop(display.pixels);
        QProcessEnvironment environment = desktop.environment();
        environment.insert("QT_SCALE_FACTOR", QString::number(display.scale));
        DeviceSettings(folder.path()).setValue("text", QString::number(display.textSize));
        test::Process game(ORIME_GAME, arguments, environment);
        game.awaitLine("First frame");

        const QRect room = QRect({}, display.pixels) - kFrameAndTaskBar * display.scale;
        const QRect place = desktop.placeOfGame();
        EXPECT_LE(place.width(), room.width());
        EXPECT_LE(place.height(), room.height());
        EXPECT_GT(place.height(), room.height() * 0.9);
        if (DeviceSettings(folder.path())
                .contains(DeviceSettings::kWindow)) { // else a window manager places it
            EXPECT_EQ(room & place, place);
        }
    }

    QTemporaryDir folder;
    QStringList arguments{"--profile", folder.path(), "--verbose"};
};

TEST_P(SmallScreen, HoldsTheFirstWindow) {
    expectItFits();
}

TEST_P(SmallScreen, HoldsAWindowThatWasLeftOnALargerOne) {
    // Qt takes a saved place for good unless the screens differ by more than this.
    const QSize larger = GetParam().pixels / GetParam().scale * 1.2;
    const test::Desktop desktop({larger.width(), 1200});
    test::Process game(ORIME_GAME, arguments, desktop.environment());
    game.awaitLine("First frame");
    desktop.moveGameTo({100, 100, larger.width() - 120, 1000});
    desktop.xdotool("search --onlyvisible --name ^Orime$ windowfocus --sync sleep 0.5");
    desktop.xdotool("key ctrl+q");
    ASSERT_TRUE(game.waitForFinished());
    ASSERT_TRUE(DeviceSettings(folder.path()).contains(DeviceSettings::kWindow));
    expectItFits();
}

INSTANTIATE_TEST_SUITE_P(Laptops, SmallScreen,
                         testing::Values(Display{{1366, 768}, 1.5, 100}, Display{{1366, 768}, 1.5, 200},
                                         Display{{1366, 768}, 1, 200}, Display{{1920, 1080}, 2, 100}),
                         [](const auto& test) {
                             return QString("%1At%2WithText%3")
                                 .arg(test.param.pixels.height())
                                 .arg(test.param.scale * 100)
                                 .arg(test.param.textSize)
                                 .toStdString();
                         });

} // namespace
} // namespace orime
