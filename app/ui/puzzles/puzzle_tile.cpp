#include "app/ui/puzzles/puzzle_tile.h"

#include <QPainter>

#include "app/render/figure_painter.h"
#include "app/render/stars.h"
#include "app/render/target_painter.h"
#include "app/render/theme.h"

namespace orime {
namespace {

constexpr double kInset = 9;
constexpr double kLine = 17;
constexpr double kLockedOpacity = 0.35;

/// A lower tile has its target beside the stars, not above them.
constexpr int kLeastUprightHeight = 96;

} // namespace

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
