#include "app/platform/room.h"

#include <algorithm>

#include <QGuiApplication>
#include <qpa/qplatformscreen.h>

#include <private/qhighdpiscaling_p.h>

namespace orime {

std::optional<QRectF> roomOn(const QScreen& screen, double zoom) {
    // A frame can be measured only once the window shows, and Wayland never tells of its bars.
    constexpr QMarginsF kFrame(2, 36, 2, 2);
    constexpr QMarginsF kUntoldBar(0, 0, 0, 48);
    if (QGuiApplication::platformName() == u"offscreen") {
        return std::nullopt;
    }
    // QScreen's own rectangles are rounded, so the room would depend on the zoom that it is to limit.
    const QRect available = screen.handle()->availableGeometry();
    const QMarginsF taken = available == screen.handle()->geometry() ? kFrame + kUntoldBar : kFrame;
    return QHighDpi::fromNativePixels(QRectF(available), &screen).marginsRemoved(taken / zoom);
}

QRect fitted(QRect place, const QRect& room) {
    place.setSize(place.size().boundedTo(room.size()));
    place.moveTo(std::clamp(place.x(), room.x(), room.x() + room.width() - place.width()),
                 std::clamp(place.y(), room.y(), room.y() + room.height() - place.height()));
    return place;
}

} // namespace orime
