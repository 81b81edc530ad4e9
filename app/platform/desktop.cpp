#include "app/platform/desktop.h"

#include <QGuiApplication>
#include <QPalette>
#include <QStyleHints>

#ifdef ORIME_PORTAL
#include "app/platform/portal/portal_listener.h"
#endif

namespace orime {

bool hasDisplay() {
#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#else
    return true;
#endif
}

SystemScheme::SystemScheme() {
    const QPalette palette = QGuiApplication::palette();
    setDark(palette.window().color().lightness() < palette.windowText().color().lightness());
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    const auto follow = [this](Qt::ColorScheme scheme) {
        if (scheme != Qt::ColorScheme::Unknown) {
            setDark(scheme == Qt::ColorScheme::Dark);
        }
    };
    follow(QGuiApplication::styleHints()->colorScheme());
    connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, this, follow);
#endif
#ifdef ORIME_PORTAL
    new PortalListener(this, QDBusConnection::sessionBus());
#endif
}

void SystemScheme::setDark(bool isDark) {
    const Scheme scheme = isDark ? Scheme::Dark : Scheme::Light;
    if (std::exchange(scheme_, scheme) != scheme) {
        emit changed();
    }
}

} // namespace orime
