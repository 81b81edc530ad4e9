#include "app/platform/desktop.h"

#include <QGuiApplication>
#include <QScreen>
#include <QStyleHints>

#ifdef ORIME_PORTAL
#include "app/platform/portal/portal_listener.h"
#elif defined(Q_OS_WIN)
#include "app/platform/windows/settings_listener.h"
#endif

namespace orime {
namespace {

double scaleOfText(double pixels) {
    constexpr double kUsualPixels = 15;
    return std::max(1.0, pixels / kUsualPixels);
}

double pixelsOf(double points) {
    constexpr double kPointsPerInch = 72;
    return points * QGuiApplication::primaryScreen()->logicalDotsPerInchY() / kPointsPerInch;
}

/// Ordinary themes have grey text, and soften either it or its ground.
bool isHigh(const Contrast& colours) {
    constexpr double kStark = 19.5;
    constexpr double kEnhanced = 7;
    const int tint = std::max({colours.ink.red(), colours.ink.green(), colours.ink.blue()}) -
                     std::min({colours.ink.red(), colours.ink.green(), colours.ink.blue()});
    return contrastOf(colours.ink, colours.ground) >= (tint > 127 ? kEnhanced : kStark);
}

const std::pair<QPalette, QFont>& desktopsOwn() {
    static const auto* const own = new std::pair(QGuiApplication::palette(), QGuiApplication::font());
    return *own; // never destroyed, since a font must not outlive the application
}

} // namespace

bool hasDisplay() {
#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#else
    return true;
#endif
}

DesktopWatcher::DesktopWatcher() : DesktopWatcher(desktopsOwn().first, desktopsOwn().second) {
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    const auto follow = [this](Qt::ColorScheme scheme) {
        if (scheme != Qt::ColorScheme::Unknown) {
            byQt_.scheme = scheme == Qt::ColorScheme::Dark ? Scheme::Dark : Scheme::Light;
            refresh();
        }
    };
    follow(QGuiApplication::styleHints()->colorScheme());
    connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, this, follow);
#endif
#ifdef ORIME_PORTAL
    new PortalListener(this, QDBusConnection::sessionBus());
#elif defined(Q_OS_WIN)
    new SettingsListener(this);
#endif
}

DesktopWatcher::DesktopWatcher(const QPalette& palette, const QFont& font) {
    const Contrast colours{.ground = palette.window().color(), .ink = palette.windowText().color()};
    byQt_.scheme = colours.ground.lightness() < colours.ink.lightness() ? Scheme::Dark : Scheme::Light;
    byQt_.contrast = isHigh(colours) ? std::optional(colours) : std::nullopt;
    byQt_.textScale = scaleOfText(font.pixelSize() > 0 ? font.pixelSize() : pixelsOf(font.pointSizeF()));
    look_ = byQt_;
}

void DesktopWatcher::hear(const QVariantHash& settings) {
    portal_.insert(settings);
    refresh();
}

void DesktopWatcher::refresh() {
    DesktopLook next = byQt_;
    const int scheme = portal_.value(portal::kScheme).toInt();
    if (scheme == portal::kPrefersDark || scheme == portal::kPrefersLight) {
        next.scheme = scheme == portal::kPrefersDark ? Scheme::Dark : Scheme::Light;
    }
    // Older portals tell of contrast and motion only in each desktop's own words.
    if (portal_.value(portal::kContrast).toInt() == portal::kWanted ||
        portal_.value("org.gnome.desktop.a11y.interface high-contrast").toBool()) {
        next.contrast = next.contrast.value_or(Contrast::of(next.scheme));
    }
    next.reducedMotion = portal_.value(portal::kReducedMotion).toInt() == portal::kWanted ||
                         !portal_.value("org.gnome.desktop.interface enable-animations", true).toBool() ||
                         portal_.value("org.kde.kdeglobals.KDE AnimationDurationFactor", 1).toDouble() == 0;
    next.textScale = textScale();
    if (std::exchange(look_, next) != next) {
        emit changed();
    }
}

/// Qt knows GNOME's font only through a plugin that few have.
double DesktopWatcher::textScale() const {
    const double points =
        portal_.value("org.gnome.desktop.interface font-name").toString().section(u' ', -1).toDouble();
    // Under X11, "Large Text" raises the screen's resolution, which Qt follows by itself.
    const double factor = QGuiApplication::platformName().startsWith(u"wayland")
                              ? portal_.value("org.gnome.desktop.interface text-scaling-factor", 1).toDouble()
                              : 1;
    return std::max(byQt_.textScale, scaleOfText(pixelsOf(points)) * factor);
}

} // namespace orime
