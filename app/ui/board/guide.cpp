#include "app/ui/board/guide.h"

#include <cmath>

#include <QLocale>

#include "app/render/figure_painter.h"
#include "app/render/theme.h"
#include "geometry/figure/flap.h"

namespace orime {
namespace {

void drawLines(QPainter& painter, const Viewport& view, const QRectF& within, const QColor& straight,
               const QColor& slanted) {
    const Point centre = view.toBoard(within.center());
    const double reach = std::hypot(within.width(), within.height()) / 2 / view.scale;
    painter.translate(0.5, 0.5); // onto the pixels' centres
    for (const Direction direction : {Direction::NE, Direction::SE, Direction::E, Direction::N}) {
        const Point along = travelOf(turned(direction, 2)) * reach;
        const int middle = foldNear(direction, centre).crease;
        const int lines = qRound(reach * (isDiagonal(direction) ? std::sqrt(2) : 1));
        painter.setPen(QPen(isDiagonal(direction) ? slanted : straight, 1));
        for (int crease = middle - lines; crease <= middle + lines; ++crease) {
            const Point foot = footOn({direction, crease}, centre);
            painter.drawLine(view.toScreen(foot - along), view.toScreen(foot + along));
        }
    }
    painter.translate(-0.5, -0.5);
}

} // namespace

QRectF linedPartOf(const Scene& scene) {
    return scene.area.marginsRemoved({26, 4, 4, 18});
}

void paintGuide(QPainter& painter, const Scene& scene) {
    const QRectF lined = linedPartOf(scene);
    const QRectF board = scene.view.toScreen(Box{{kBoardMin, kBoardMin}, {kBoardMax, kBoardMax}});
    painter.save();
    painter.setClipRect(lined, Qt::IntersectClip);
    drawLines(painter, scene.view, lined, withAlpha(theme().guide, 0.7), withAlpha(theme().guide, 0.36));
    QPainterPath beyond;
    beyond.addRect(lined.united(board));
    beyond.addRect(board);
    painter.fillPath(beyond, withAlpha(theme().card, 0.6));
    painter.setPen(QPen(theme().faded, 1));
    painter.drawRect(board);
    painter.restore();
}

void paintGuideOn(QPainter& painter, const Scene& scene, const Figure& paper) {
    painter.save();
    painter.setClipPath(coverOf(paper, scene.view), Qt::IntersectClip);
    drawLines(painter, scene.view, scene.view.toScreen(paper.bounds()), withAlpha(Qt::black, 0.14),
              withAlpha(Qt::black, 0.07));
    painter.restore();
}

void paintLineNumbers(QPainter& painter, const Scene& scene) {
    constexpr double kLeastPitch = 20;
    const bool hasGuide = scene.handling.hasGuide;
    const QRectF frame = hasGuide ? linedPartOf(scene) : scene.view.toScreen(scene.paper.bounds());
    const QRectF inside = frame.adjusted(6, 6, -6, -6);
    const int stride = scene.view.scale < kLeastPitch ? 2 : 1;
    painter.setFont(fontOf(TextStyle::Caption));
    painter.setPen(theme().muted);
    for (int line = kBoardMin; line <= kBoardMax; line += stride) {
        const QPointF at = scene.view.toScreen(Point{1, 1} * line);
        const QString number = QLocale().toString(line);
        if (at.x() > inside.left() && at.x() < inside.right()) {
            painter.drawText(QRectF(at.x() - 15, frame.bottom() + (hasGuide ? 2 : 6), 30, 16),
                             Qt::AlignCenter, number);
        }
        if (at.y() > inside.top() && at.y() < inside.bottom()) {
            painter.drawText(QRectF(frame.left() - 26, at.y() - 8, 22, 16), Qt::AlignCenter, number);
        }
    }
}

void paintCreaseTag(QPainter& painter, const Scene& scene, Fold fold, const QString& text,
                    const QColor& colour) {
    painter.setFont(fontOf(TextStyle::Small));
    const QSizeF size(std::max(22, painter.fontMetrics().horizontalAdvance(text) + 14), 22);
    const QRectF room = linedPartOf(scene).adjusted(size.width() / 2, size.height() / 2, -size.width() / 2,
                                                    -size.height() / 2);

    // From the paper's middle along the crease, to the right or up, for as far as there is room.
    Point along = travelOf(turned(fold.direction, 2));
    along = along * (along.x + along.y / 2 > 0 ? 0.1 : -0.1);
    Point place = footOn(fold, scene.view.toBoard(room.center()));
    for (int step = 0; step < 100 && room.contains(scene.view.toScreen(place + along)); ++step) {
        place = place + along;
    }
    QRectF tag({}, size);
    tag.moveCenter(scene.view.toScreen(place));
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawRoundedRect(tag, 11, 11);
    painter.setPen(markOn(colour));
    painter.drawText(tag, Qt::AlignCenter, text);
}

} // namespace orime
