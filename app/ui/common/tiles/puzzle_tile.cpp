#include "app/ui/common/tiles/puzzle_tile.h"

#include <QPainter>

#include "app/render/figure_painter.h"
#include "app/render/stars.h"
#include "app/render/theme.h"
#include "geometry/figure/cover.h"

namespace orime {
namespace {

constexpr double kInset = 9;
constexpr double kLine = 17;
constexpr double kLockedOpacity = 0.35;

/// A lower tile has its target beside the stars, not above them.
constexpr int kLeastUprightHeight = 96;

} // namespace

void paintLock(QPainter& painter, QPointF centre) {
    painter.setPen(QPen(theme().muted, 1.6));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(QRectF(centre + QPointF(-3, -6.5), QSizeF(6, 10)), 3, 3);
    painter.setBrush(theme().muted);
    painter.drawRoundedRect(QRectF(centre + QPointF(-4.5, -1), QSizeF(9, 6.5)), 1, 1);
}

Box frameOf(const Figure& figure, Mode mode) {
    constexpr double kLeastCells = 3;
    const double least = traitsOf(mode).surface == Surface::Guide ? kSheetSize : kLeastCells;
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
    return position->solved() ? visiblePart(position->figure()) : goal.figure();
}

void paintTarget(QPainter& painter, const Goal& goal, const QRectF& rect, const QColor& silhouette) {
    const Figure figure = goal.figure();
    paintFigure(painter, figure, Viewport::fitting(frameOf(figure, goal.mode()), rect), silhouette);
}

PuzzleTile::PuzzleTile() {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setFont(fontOf(TextStyle::Small));
}

void PuzzleTile::setFace(Face face) {
    face_ = std::move(face);
    figure_.reset();
    update();
}

QSize PuzzleTile::minimumSizeHint() const {
    return {kTouchSize, kTouchSize};
}

void PuzzleTile::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Theme& colours = theme();
    paintTile(painter, *this, isEnabled() ? colours.card : QColor(Qt::transparent),
              face_.outlined ? colours.accent : colours.border);
    paintNumber(painter);
    if (!face_.goal) {
        return;
    }

    const QRectF inner = QRectF(rect()).adjusted(kInset, kInset, -kInset, -kInset);
    QRectF stars(inner.left(), inner.bottom() - 11, inner.width(), 12);
    QRectF target = inner.adjusted(12, face_.name.isEmpty() ? 4 : kLine + 1, -12, -kLine);
    if (height() < kLeastUprightHeight) {
        stars = QRectF(inner.left(), inner.bottom() - 10, 34, 10);
        target = inner.adjusted(stars.width() + 4, -3, 3, 3);
    }
    if (isEnabled()) {
        paintStars(painter, stars, face_.stars);
    } else {
        paintLock(painter, stars.center());
        painter.setOpacity(kLockedOpacity);
    }
    if (!figure_) {
        figure_ = figureAsFolded(*face_.goal, face_.folded);
    }
    paintFigure(painter, *figure_, Viewport::fitting(frameOf(*figure_, face_.goal->mode()), target),
                face_.stars > 0 ? colours.front : colours.faded);
    if (!face_.record.isEmpty() && height() >= kLeastUprightHeight) {
        painter.setFont(fontOf(TextStyle::Caption));
        painter.setPen(colours.muted);
        const bool fits = painter.fontMetrics().horizontalAdvance(face_.record) < inner.width() / 2 - 26;
        painter.drawText(stars.adjusted(0, -2, 0, 2), Qt::AlignRight | Qt::AlignVCenter,
                         fits ? face_.record : QString());
    }
}

void PuzzleTile::paintNumber(QPainter& painter) const {
    const QRectF line(kInset, kInset - 3, width(), kLine);
    painter.setPen(face_.outlined ? theme().accent : theme().muted);
    painter.drawText(line, Qt::AlignVCenter,
                     fontMetrics().elidedText(face_.number + QStringLiteral("  ") + face_.name,
                                              Qt::ElideRight, qRound(width() - kInset)));
    if (face_.ticked) {
        const QPointF start(line.left() + fontMetrics().horizontalAdvance(face_.number) + 5,
                            line.center().y());
        painter.setPen(QPen(theme().accent, 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(QPolygonF({{0, 0}, {3, 3}, {8, -4}}).translated(start));
    }
}

} // namespace orime
