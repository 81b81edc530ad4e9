#pragma once

#include <QColor>
#include <QPainter>
#include <QPainterPath>

#include "app/render/viewport.h"
#include "geometry/figure/figure.h"

namespace orime {

/// The theme's colour for an ink.
QColor colourOf(Ink ink);

/// Paper that is to be cut away.
QBrush scrapBrush(const QPainter& painter);

/// The line round a layer or a cell.
QPen edgePen(double scale);

/// The edge of paper of that colour. It is opaque, which Qt draws several times faster.
QPen cutEdgePen(const QColor& paper, double scale);

/// Whether the device's pixels are large enough that an edge needs smoothing, which is slow where they are
/// many.
bool showsSteps(const QPainter& painter);

/// The corner of the guide that is nearest to the point.
Vertex vertexAt(Point point);

/// A silhouette's rings, filled even-odd.
QPainterPath pathOf(const Patch& patch, const Viewport& view);

/// All that the layers or cells of a figure cover, as one fill.
QPainterPath coverOf(const Figure& figure, const Viewport& view);

/// The glyph of a cell of colour, in place.
Ring glyphOn(const Patch& cell);

/// Draws a figure flat: layers with their edges, cells with their glyphs, and a silhouette in its tones or
/// else in the given colour.
void paintFigure(QPainter& painter, const Figure& figure, const Viewport& view, const QColor& silhouette);

} // namespace orime
