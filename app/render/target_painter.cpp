#include "app/render/target_painter.h"

#include "app/render/figure_painter.h"
#include "generator/modes/registry.h"
#include "geometry/figure/cover.h"

namespace orime {

Box frameOf(const Figure& figure, Mode mode) {
    constexpr double kLeastCells = 3;
    const double least = traitsOf(mode).surface == Surface::Guide ? kSquareSize : kLeastCells;
    const Box bounds = figure.bounds();
    return bounds.united(Box{bounds.centre(), bounds.centre()}.padded(least / 2));
}

Figure figureAsFolded(const Goal& goal, const Folds& folds) {
    PositionPtr position = goal.start();
    for (const Fold fold : folds) {
        if (position->refusal(fold)) {
            return goal.figure();
        }
        position = position->after(fold);
    }
    return traitsOf(goal.mode()).endsInCut || !position->solved() ? goal.figure()
                                                                  : visiblePart(position->figure());
}

void paintTarget(QPainter& painter, const Goal& goal, const QRectF& rect, const QColor& silhouette) {
    const Figure figure = goal.figure();
    paintFigure(painter, figure, Viewport::fitting(frameOf(figure, goal.mode()), rect), silhouette);
}

} // namespace orime
