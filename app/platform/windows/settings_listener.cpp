#include "app/platform/windows/settings_listener.h"

#include <QCoreApplication>
#include <QSettings>

#include <windows.h>

namespace orime {

SettingsListener::SettingsListener(DesktopWatcher* watcher) : QObject(watcher), watcher_(watcher) {
    qApp->installNativeEventFilter(this);
    read();
}

bool SettingsListener::nativeEventFilter(const QByteArray& /*type*/, void* message, qintptr* /*result*/) {
    if (static_cast<MSG*>(message)->message == WM_SETTINGCHANGE) {
        QMetaObject::invokeMethod(this, [this] { read(); }, Qt::QueuedConnection);
    }
    return false;
}

void SettingsListener::read() {
    HIGHCONTRASTW contrast{.cbSize = sizeof(HIGHCONTRASTW)};
    SystemParametersInfoW(SPI_GETHIGHCONTRAST, contrast.cbSize, &contrast, 0);
    const bool hasContrast = (contrast.dwFlags & HCF_HIGHCONTRASTON) != 0;

    BOOL isAnimated = TRUE;
    SystemParametersInfoW(SPI_GETCLIENTAREAANIMATION, 0, &isAnimated, 0);

    // A contrast theme has colours of its own, whatever the mode for apps says.
    const QSettings theme(R"(HKEY_CURRENT_USER\Software\Microsoft\Windows\CurrentVersion\Themes\Personalize)",
                          QSettings::NativeFormat);
    constexpr BYTE kHalfLight = 128;
    const bool isDark = hasContrast ? GetGValue(GetSysColor(COLOR_WINDOW)) < kHalfLight
                                    : !theme.value("AppsUseLightTheme", 1).toBool();

    watcher_->hear({{portal::kScheme, isDark ? portal::kPrefersDark : portal::kPrefersLight},
                    {portal::kContrast, hasContrast ? portal::kWanted : 0},
                    {portal::kReducedMotion, isAnimated == FALSE ? portal::kWanted : 0}});
}

} // namespace orime
