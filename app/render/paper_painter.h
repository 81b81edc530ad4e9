#pragma once

#include <functional>

#include <QPainter>

#include "app/render/textures.h"
#include "app/render/viewport.h"

// Paper at rest, with its grain, its thickness and its shadows. The light comes from above, a little left.
namespace orime {

/// How far the shadow on the desk reaches beyond the paper, in pixels.
inline constexpr double kDeskShadowReach = 36;

/// The marks of old folds on a layer, in pixels.
using CreasesOnLayer = std::function<QList<QLineF>(const Patch&)>;

/// The shadow of all that the paper covers.
void paintDeskShadow(QPainter& painter, const QPainterPath& cover, double scale);

/// The paper needs all its layers, since the hidden ones tell which edges are folded.
void paintLayers(QPainter& painter, const Figure& paper, const Viewport& view,
                 Pattern pattern = Pattern::Plain, const CreasesOnLayer& creases = {});

/// The top of a folded grid, and the side of its stack.
void paintGrid(QPainter& painter, const Figure& paper, const Viewport& view);

/// A cell of colour with its glyph, stretched from a picture that is made once for each scale.
void paintCell(QPainter& painter, Ink dye, const QRectF& place, double scale);

} // namespace orime
