#include "app/render/headless.h"

#include <array>
#include <string>

#include <QLoggingCategory>

namespace orime {

std::unique_ptr<QGuiApplication> applicationIfMissing() {
    if (QCoreApplication::instance() != nullptr) {
        return nullptr;
    }
#ifdef Q_OS_WIN
    // It is always there, and the other knows none of the system's fonts. It crashes without its settings.
    constexpr auto kPlatform = "windows";
#else
    constexpr auto kPlatform = "offscreen";
    QGuiApplication::setDesktopSettingsAware(false);
#endif
    static std::array<std::string, 3> words{"orime", "-platform", kPlatform};
    static std::array<char*, words.size() + 1> arguments;
    static int count = 0;
    // Qt takes out the arguments that it knows, so they are set afresh each time.
    arguments = {words[0].data(), words[1].data(), words[2].data(), nullptr};
    count = words.size();
    // Where there is no desktop session Qt warns of it, though none is needed.
    QLoggingCategory::setFilterRules(QStringLiteral("default.warning=false"));
    return std::make_unique<QGuiApplication>(count, arguments.data());
}

} // namespace orime
