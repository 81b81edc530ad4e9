#pragma once

#include <QPainter>

namespace orime {

/// A star that is won is filled, and one that is not is an outline.
void paintStar(QPainter& painter, QPointF centre, double radius, bool won);

/// Three stars as high as the rectangle, centred in it.
void paintStars(QPainter& painter, const QRectF& rect, int won);

} // namespace orime
