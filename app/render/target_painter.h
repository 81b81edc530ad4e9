#pragma once

#include <QPainter>

#include "generator/puzzle/goal.h"

namespace orime {

/// The box to show round a figure, so that a small one stays small: its size is part of the puzzle.
Box frameOf(const Figure& figure, Mode mode);
/// The paper as those folds leave it, or the target if there are none, they do not win, or a cut follows.
Figure figureAsFolded(const Goal& goal, const Folds& folds);
/// Draws a target in the middle of the rectangle.
void paintTarget(QPainter& painter, const Goal& goal, const QRectF& rect, const QColor& silhouette);

} // namespace orime
