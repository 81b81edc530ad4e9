#include <QApplication>

#include <gtest/gtest.h>

#include "app/ui/common/restyle.h"

int main(int argc, char** argv) {
    testing::InitGoogleTest(&argc, argv);
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    qputenv("SDL_AUDIODRIVER", "dummy"); // so that the tests are silent
    const QApplication application(argc, argv);
    orime::applyTheme(orime::Theme::of(orime::Scheme::Light));
    return RUN_ALL_TESTS();
}
