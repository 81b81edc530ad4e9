#pragma once

#include <QBrush>
#include <QPainter>
#include <QPainterPath>

namespace orime {

/// Paper of that colour, with a faint grain. Dots mark paper that lies outside the target.
QBrush paperBrush(const QColor& colour, bool dotted, double pixelRatio);

/// A blurred shadow of the shape, spreading about `softness` pixels.
void paintShadow(QPainter& painter, const QPainterPath& shape, double softness, double opacity);

} // namespace orime
