#include "app/render/guide_lines.h"

#include <cmath>

#include "geometry/figure/flap.h"

namespace orime {

void drawGuideLines(QPainter& painter, const Viewport& view, const QRectF& within, const QPen& straight,
                    const QPen& slanted) {
    const Point centre = view.toBoard(within.center());
    const double reach = std::hypot(within.width(), within.height()) / 2 / view.scale;
    for (const Direction direction : {Direction::NE, Direction::SE, Direction::E, Direction::N}) {
        const QPen& pen = isDiagonal(direction) ? slanted : straight;
        if (pen.color().alpha() == 0) {
            continue;
        }
        const Point along = travelOf(turned(direction, 2)) * reach;
        const int middle = qRound(creaseThrough(direction, centre));
        const int lines = qRound(reach * (isDiagonal(direction) ? std::sqrt(2) : 1));
        painter.setPen(pen);
        for (int crease = middle - lines; crease <= middle + lines; ++crease) {
            const Point foot = footOn({direction, crease}, centre);
            painter.drawLine(view.toScreen(foot - along), view.toScreen(foot + along));
        }
    }
}

} // namespace orime
