#include "app/render/viewport.h"

#include <algorithm>
#include <cmath>

namespace orime {

Viewport Viewport::fitting(const Box& box, const QRectF& rect) {
    constexpr double kLeastExtent = 0.5;
    constexpr double kLeastWholeScale = 10;
    const double exact = std::min(rect.width() / std::max(box.width(), kLeastExtent),
                                  rect.height() / std::max(box.height(), kLeastExtent));
    const double scale = exact >= kLeastWholeScale ? std::floor(exact) : std::max(exact, 0.01);
    const QPointF origin = rect.center() - QPointF(box.centre().x, -box.centre().y) * scale;
    return {scale, origin.toPoint()};
}

QPolygonF Viewport::toScreen(const Ring& ring) const {
    QPolygonF polygon;
    polygon.reserve(std::ssize(ring));
    for (const Point point : ring) {
        polygon.append(toScreen(point));
    }
    return polygon;
}

QRectF Viewport::toScreen(const Box& box) const {
    return QRectF(toScreen(box.min), toScreen(box.max)).normalized();
}

Box between(const Box& from, const Box& to, double way) {
    return {from.min * (1 - way) + to.min * way, from.max * (1 - way) + to.max * way};
}

} // namespace orime
