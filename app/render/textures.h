#pragma once

#include <cstdint>

#include <QBrush>
#include <QPainter>
#include <QPainterPath>

namespace orime {

/// Dots mark paper that lies outside the target, and crosses paper that shows the wrong face.
enum class Pattern : std::uint8_t { Plain, Dots, Crosses };

/// Paper of that colour, with a faint grain.
QBrush paperBrush(const QColor& colour, Pattern pattern, double pixelRatio);

/// A blurred shadow of the shape, spreading about `softness` pixels.
void paintShadow(QPainter& painter, const QPainterPath& shape, double softness, double opacity);

} // namespace orime
