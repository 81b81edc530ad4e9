#pragma once

#include <QPainter>
#include <QPainterPath>

namespace orime {

/// Stripes and an edge in that colour, each with a rim so that it shows on any paper.
void paintMarked(QPainter& painter, const QPainterPath& part, const QColor& colour);

} // namespace orime
