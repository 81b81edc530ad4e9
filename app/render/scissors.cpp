#include "app/render/scissors.h"

#include <algorithm>
#include <iterator>

#include <QPainterPath>

#include "app/render/textures.h"
#include "app/render/theme.h"
#include "geometry/figure/flap.h"

namespace orime {
namespace {

// Each half has its pivot at the origin, and the tip of its blade at x = 1.

QPainterPath bladeShape() {
    QPainterPath blade({1, 0});
    blade.quadTo(0.62, -0.15, 0.02, -0.115);
    blade.lineTo(-0.36, 0.09);
    blade.lineTo(-0.3, 0.17);
    blade.lineTo(0.06, 0.045);
    blade.closeSubpath();
    return blade;
}

QPainterPath handleShape() {
    QPainterPath handle;
    handle.addEllipse(QPointF(), 0.28, 0.205);
    handle.addEllipse(QPointF(), 0.19, 0.12);
    return QTransform().translate(-0.55, 0.22).rotate(-14).map(handle);
}

} // namespace

QLineF runOfCut(const Figure& paper, Fold cut, const Viewport& view) {
    Ring onLine;
    for (const Patch& layer : paper.patches) {
        std::ranges::copy_if(flapPart(cut, layer.rings.front()), std::back_inserter(onLine),
                             [cut](Point corner) { return depthIn(cut, corner) == 0; });
    }
    const auto [from, to] =
        std::ranges::minmax(onLine, {}, [](Point corner) { return 2 * corner.y - corner.x; });
    return {view.toScreen(from), view.toScreen(to)};
}

void paintScissors(QPainter& painter, const QLineF& blades, double opening, const QColor& handles) {
    constexpr double kWidestDegrees = 19;
    constexpr QColor kSteel(0xdd, 0xe2, 0xe8);
    const double length = blades.length();
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const double side : {1.0, -1.0}) {
        const QTransform place = QTransform::fromTranslate(blades.x1(), blades.y1())
                                     .rotate(-blades.angle() - side * kWidestDegrees * opening)
                                     .scale(length, side * length);
        const QPainterPath blade = place.map(bladeShape());
        const QPainterPath handle = place.map(handleShape());
        for (const QPainterPath& part : {blade, handle}) {
            painter.fillPath(part.translated(0.02 * length, 0.05 * length), withAlpha(kShadeColour, 0.2));
        }
        painter.setPen(QPen(withAlpha(kShadeColour, 0.6), 1));
        painter.setBrush(side > 0 ? kSteel.darker(118) : kSteel);
        painter.drawPath(blade);
        painter.setBrush(handles);
        painter.drawPath(handle);
    }
    painter.setBrush(kSteel.darker(160));
    painter.drawEllipse(blades.p1(), 0.04 * length, 0.04 * length);
    painter.restore();
}

} // namespace orime
