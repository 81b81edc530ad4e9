#pragma once

#include <QPainter>

#include "app/ui/board/scene.h"

// The lines that can be creases, and their numbers, which are those that hints name.
namespace orime {

/// The part of the area that lines cross. The rest is kept for their numbers.
QRectF linedPartOf(const Scene& scene);

/// Over the whole of the scene's area. It is fainter beyond the board, where no flap may land.
void paintGuide(QPainter& painter, const Scene& scene);
/// As it shows through the paper.
void paintGuideOn(QPainter& painter, const Scene& scene, const Figure& paper);
/// Along the left and the bottom: of the area where there is a guide, and else of the paper.
void paintLineNumbers(QPainter& painter, const Scene& scene);
/// A tag on the crease, near its end. The slanted lines have their numbers nowhere else.
void paintCreaseTag(QPainter& painter, const Scene& scene, Fold fold, const QString& text,
                    const QColor& colour);

} // namespace orime
