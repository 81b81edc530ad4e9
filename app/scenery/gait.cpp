#include "app/scenery/gait.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace orime {

QTransform swingOf(Gait gait, const QRectF& bounds, double seconds) {
    if (seconds <= 0 || seconds >= kSettleSeconds) {
        return {};
    }
    const double time = seconds / kSettleSeconds;
    const auto wave = [time](double beats) {
        return (1 - time) * (1 - time) * std::sin(2 * std::numbers::pi * beats * time);
    };
    const double size = std::max(bounds.width(), bounds.height());
    const bool isOnItsFeet = gait == Gait::Sway || gait == Gait::Hop;
    const QPointF pivot(bounds.center().x(), isOnItsFeet ? bounds.bottom() : bounds.center().y());

    QTransform swing = QTransform::fromTranslate(pivot.x(), pivot.y());
    switch (gait) {
        case Gait::Sway:
            swing.rotate(7 * wave(3));
            break;
        case Gait::Bob:
            swing.translate(0, -0.06 * size * wave(3)).rotate(4 * wave(2));
            break;
        case Gait::Hop:
            swing.translate(0, -0.16 * size * std::abs(wave(3))).rotate(2 * wave(3));
            break;
        case Gait::Glide:
            swing.translate(0.12 * size * wave(1.5), -0.04 * size * wave(3)).rotate(4 * wave(1.5));
            break;
        case Gait::Turn:
            swing.rotate(18 * wave(2));
            break;
    }
    return swing.translate(-pivot.x(), -pivot.y());
}

QRectF reachOf(const QRectF& bounds) {
    const double margin = 0.25 * std::max(bounds.width(), bounds.height()) + 4;
    return bounds.adjusted(-margin, -margin, margin, margin);
}

} // namespace orime
