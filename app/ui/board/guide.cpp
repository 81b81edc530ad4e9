#include "app/ui/board/guide.h"

#include <algorithm>
#include <cmath>

#include <QLocale>

#include "app/render/figure_painter.h"
#include "app/render/guide_lines.h"
#include "app/render/textures.h"
#include "app/render/theme.h"
#include "geometry/figure/flap.h"

namespace orime {
namespace {

void drawLines(QPainter& painter, const Viewport& view, const QRectF& within, const QColor& straight,
               const QColor& slanted) {
    painter.translate(0.5, 0.5); // onto the pixels' centres
    drawGuideLines(painter, view, within, straight, slanted);
    painter.translate(-0.5, -0.5);
}

void drawNumbers(QPainter& painter, const Viewport& view, const QRectF& frame, const QRectF& numbered) {
    constexpr double kLeastPitch = 20;
    const int stride = view.scale < kLeastPitch ? 2 : 1;
    painter.setFont(fontOf(TextStyle::Caption));
    painter.setPen(theme().muted);
    for (int line = kBoardMin; line <= kBoardMax; line += stride) {
        const QPointF at = view.toScreen(Point{1, 1} * line);
        const QString number = QLocale().toString(line);
        if (at.x() > numbered.left() && at.x() < numbered.right()) {
            painter.drawText(QRectF(at.x() - 15, frame.bottom() + 2, 30, 16), Qt::AlignCenter, number);
        }
        if (at.y() > numbered.top() && at.y() < numbered.bottom()) {
            painter.drawText(QRectF(frame.left() - 26, at.y() - 8, 22, 16), Qt::AlignCenter, number);
        }
    }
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

void paintLineNumbers(QPainter& painter, const Scene& scene) {
    drawNumbers(painter, scene.view, linedPartOf(scene), linedPartOf(scene).adjusted(6, 6, -6, -6));
}

void paintPegs(QPainter& painter, const Scene& scene) {
    const double radius = std::clamp(scene.view.scale / 40, 1.1, 2.4);
    const QRectF room = scene.area - (QMarginsF() + radius);
    painter.setPen(Qt::NoPen);
    painter.setBrush(mixed(theme().guide, theme().faded, theme().hasPatterns ? 1 : 0.35));
    for (int y = kBoardMin; y <= kBoardMax; ++y) {
        for (int x = kBoardMin; x <= kBoardMax; ++x) {
            if (const QPointF peg = scene.view.toScreen(Point{1, 0} * x + Point{0, 1} * y);
                room.contains(peg)) {
                painter.drawEllipse(peg, radius, radius);
            }
        }
    }
}

void paintGuideOn(QPainter& painter, const Scene& scene, const Figure& paper) {
    const bool isBold = theme().hasPatterns;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, isBold); // only slanted lines need it
    painter.setClipPath(coverOf(paper, scene.view), Qt::IntersectClip);
    drawLines(painter, scene.view, scene.view.toScreen(paper.bounds()),
              withAlpha(kShadeColour, isBold ? 0.12 : 0.075), withAlpha(kShadeColour, isBold ? 0.07 : 0));
    painter.translate(-1, -1); // the lit side of each groove, which is what shows on the darker face
    drawLines(painter, scene.view, scene.view.toScreen(paper.bounds()), withAlpha(Qt::white, 0.075),
              Qt::transparent);
    painter.restore();
}

void paintRulers(QPainter& painter, const Scene& scene) {
    const QRectF puzzle = scene.view.toScreen(scene.handling.hasGuide ? scene.framed : scene.paper.bounds());
    drawNumbers(painter, scene.view, puzzle.adjusted(0, 0, 0, 7), puzzle.adjusted(-1, -1, 1, 1));
}

QLineF lineOf(const Scene& scene, Fold fold) {
    constexpr double kOverhang = 18;
    Point along = travelOf(turned(fold.direction, 2));
    along = along * (along.x - along.y / 2 > 0 ? 1 : -1);
    const Box run = scene.runOf(fold).value_or(scene.handling.hasGuide ? scene.framed : scene.paper.bounds());
    const double half =
        std::max(run.width(), run.height()) / 2 * (isDiagonal(fold.direction) ? std::sqrt(2) : 1);
    const Point reach = along * (half + kOverhang / scene.view.scale);
    const Point middle = footOn(fold, run.centre());
    return {scene.view.toScreen(middle - reach), scene.view.toScreen(middle + reach)};
}

void paintCreaseTag(QPainter& painter, const Scene& scene, Fold fold, const QString& text,
                    const QColor& colour) {
    painter.setFont(fontOf(TextStyle::Small));
    QRectF tag(0, 0, std::max(22, painter.fontMetrics().horizontalAdvance(text) + 14), 22);

    // From the crease's end back along it, until the tag has room.
    constexpr int kSteps = 100;
    const QLineF line = lineOf(scene, fold);
    const double jut =
        (tag.width() - tag.height()) / 2 * line.dx() / line.length(); // a word clears the paper
    tag.moveCenter(line.p2() + QPointF(jut, 0));
    for (int step = kSteps; step > 0 && !scene.area.contains(tag); --step) {
        tag.moveCenter(line.pointAt(static_cast<double>(step) / kSteps));
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawRoundedRect(tag, 11, 11);
    painter.setPen(markOn(colour));
    painter.drawText(tag, Qt::AlignCenter, text);
}

} // namespace orime
