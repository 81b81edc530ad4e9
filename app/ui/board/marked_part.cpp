#include "app/ui/board/marked_part.h"

#include "app/render/theme.h"

namespace orime {

void paintMarked(QPainter& painter, const QPainterPath& part, const QColor& colour) {
    // Flatter than the guide's diagonals, so that the stripes are not taken for creases.
    constexpr double kSpacing = 10;
    constexpr double kRise = 0.45;
    const QRectF box = part.boundingRect();
    QList<QLineF> stripes;
    for (int stripe = 0; stripe * kSpacing < box.height() + kRise * box.width(); ++stripe) {
        const double y = box.top() + stripe * kSpacing;
        stripes.append({box.left(), y, box.right(), y - kRise * box.width()});
    }
    painter.save();
    painter.setClipPath(part, Qt::IntersectClip);
    for (const QPen& pen : {QPen(withAlpha(theme().card, 0.6), 4), QPen(colour, 1.5)}) {
        painter.setPen(pen);
        painter.drawLines(stripes);
    }
    painter.restore();
    for (const QPen& pen : {QPen(theme().card, 5), QPen(colour, 2.5)}) {
        painter.strokePath(part, pen);
    }
}

} // namespace orime
