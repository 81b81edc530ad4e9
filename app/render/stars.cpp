#include "app/render/stars.h"

#include <QLineF>

#include "app/render/theme.h"
#include "game/score.h"

namespace orime {

void paintStar(QPainter& painter, QPointF centre, double radius, bool won) {
    QPolygonF star;
    for (int corner = 0; corner < 10; ++corner) {
        star.append(centre + QLineF::fromPolar(radius * (corner % 2 == 0 ? 1 : 0.46), 90 + 36 * corner).p2());
    }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(won ? theme().star : theme().faded, std::max(1.0, radius / 9), Qt::SolidLine,
                        Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(won ? QBrush(mixed(theme().star, QColor(0xffc933), 0.55)) : QBrush());
    painter.drawPolygon(star);
    painter.restore();
}

void paintStars(QPainter& painter, const QRectF& rect, int won) {
    const double radius = rect.height() / 2;
    for (int star = 0; star < kMaxStars; ++star) {
        paintStar(painter, rect.center() + QPointF((star - 1) * radius * 2.4, radius * 0.08), radius,
                  star < won);
    }
}

} // namespace orime
