#pragma once

#include <QFont>
#include <QObject>
#include <QPalette>
#include <QVariantHash>

#include "app/ui/common/desktop_look.h"

// The one place that knows about particular desktops.
namespace orime {

/// The desktop portal's settings that every desktop has, and their answers. Any other means "no preference".
namespace portal {
inline constexpr auto kScheme = "org.freedesktop.appearance color-scheme";
inline constexpr auto kContrast = "org.freedesktop.appearance contrast";
inline constexpr auto kReducedMotion = "org.freedesktop.appearance reduced-motion";
inline constexpr int kPrefersDark = 1;
inline constexpr int kPrefersLight = 2;
inline constexpr int kWanted = 1;
} // namespace portal

/// False where a window could not be opened, and Qt would abort. Ask before there is an application.
bool hasDisplay();

/// Follows the desktop's look. Qt's palette and font tell it, unless the desktop portal knows better.
class DesktopWatcher : public QObject {
    Q_OBJECT

public:
    /// Of the real desktop. Make the first before any theme is applied, since that hides the desktop's own.
    DesktopWatcher();
    DesktopWatcher(const QPalette& palette, const QFont& font);

    const DesktopLook& look() const { return look_; }

    /// Takes settings of the portal, each named by its group, a space and its key.
    void hear(const QVariantHash& settings);

signals:
    void changed();

private:
    void refresh();
    double textScale() const;

    DesktopLook byQt_;
    QVariantHash portal_;
    DesktopLook look_;
};

} // namespace orime
