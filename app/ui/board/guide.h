#pragma once

#include <QPainter>

#include "app/ui/board/scene.h"

// The lines that can be creases, and their numbers, which are those that hints name.
namespace orime {

/// The part of the area that lines cross. The rest is kept for their numbers.
QRectF linedPartOf(const Scene& scene);

/// Every line, over the whole of the scene's area, to draw on. It is fainter beyond the board.
void paintGuide(QPainter& painter, const Scene& scene);
/// Along the left and the bottom of those lines.
void paintLineNumbers(QPainter& painter, const Scene& scene);

/// A peg on the desk wherever two straight lines cross. They end where no flap may land.
void paintPegs(QPainter& painter, const Scene& scene);
/// As it shows through the paper. The slanted lines come only with the patterns.
void paintGuideOn(QPainter& painter, const Scene& scene, const Figure& paper);
/// The lines' numbers, along the left and the bottom of the puzzle.
void paintRulers(QPainter& painter, const Scene& scene);

/// Where a crease is drawn: across the paper and a little beyond, to the right or downwards.
QLineF lineOf(const Scene& scene, Fold fold);
/// A tag at the crease's end. The slanted lines have their numbers nowhere else.
void paintCreaseTag(QPainter& painter, const Scene& scene, Fold fold, const QString& text,
                    const QColor& colour);

} // namespace orime
