#include "app/ui/screens/editors/pattern_canvas.h"

#include <algorithm>
#include <array>

#include <QKeyEvent>
#include <QPainter>

#include "app/render/figure_painter.h"
#include "app/render/guide_lines.h"
#include "app/render/paper_painter.h"
#include "app/render/theme.h"
#include "app/ui/common/controls/focus_ring.h"
#include "app/ui/common/speech.h"
#include "geometry/figure/cover.h"

namespace orime {
namespace {

/// Diamonds lie in rows half an eighth apart, every other row shifted by half. The keys reach all of them by
/// going in half eighths up and down.
int rowsOf(Stencil::Tile tile) {
    return tile == Stencil::Tile::Square ? kSquareSize : 2 * kSquareSize + 1;
}

int columnsOf(Stencil::Tile tile, int row) {
    return tile == Stencil::Tile::Diamond && row % 2 == 1 ? kSquareSize + 1 : kSquareSize;
}

QPoint heldOnSquare(QPoint cursor, Stencil::Tile tile) {
    const int row = std::clamp(cursor.y(), 0, rowsOf(tile) - 1);
    return {std::clamp(cursor.x(), 0, columnsOf(tile, row) - 1), row};
}

} // namespace

PatternCanvas::PatternCanvas(PatternSession& session) : session_(session) {
    constexpr int kLeastHeight = 180; // in a lower window, the tools under it scroll
    setMinimumHeight(kLeastHeight);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setCursor(Qt::CrossCursor);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setAccessibleName(tr("Pattern to paint. The arrow keys move, and Space paints."));
    connect(&session, &PatternSession::stencilChanged, this, qOverload<>(&QWidget::update));
}

Viewport PatternCanvas::view() const {
    return Viewport::fitting({{}, {kSquareSize, kSquareSize}}, QRectF(rect()) - (QMarginsF() + kMargin));
}

void PatternCanvas::paintEvent(QPaintEvent* /*event*/) {
    const Stencil& stencil = session_.stencil();
    const Figure paper = stencil.figure();
    QPainter painter(this);
    paintDeskShadow(painter, coverOf(paper, view()), view().scale);
    paintLayers(painter, paper, view());
    painter.setRenderHint(QPainter::Antialiasing);
    paintTiles(painter);
    if (const std::optional<Point> aim = showsFocus(*this) ? cursorPoint() : pointer_) {
        painter.fillPath(coverOf(silhouettesOf(stencil.touchedAt(*aim)), view()),
                         withAlpha(theme().accent, 0.3));
        const QPainterPath tile = coverOf(silhouettesOf(stencil.tileAt(*aim)), view());
        painter.strokePath(tile, QPen(theme().card, 5));
        painter.strokePath(tile, QPen(theme().accent, 2.5));
    }
}

void PatternCanvas::paintTiles(QPainter& painter) const {
    const QRectF square = view().toScreen(Box{{}, {kSquareSize, kSquareSize}});
    const bool isSlanted = session_.stencil().tile == Stencil::Tile::Diamond;
    const auto penOf = [](bool shows) { return QPen(withAlpha(kShadeColour, shows ? 0.16 : 0)); };
    painter.save();
    painter.setClipRect(square);
    drawGuideLines(painter, view(), square, penOf(!isSlanted), penOf(isSlanted));
    painter.restore();
}

void PatternCanvas::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        pointer_ = view().toBoard(event->position());
        beginStroke(*pointer_);
    }
}

void PatternCanvas::mouseMoveEvent(QMouseEvent* event) {
    const Point to = view().toBoard(event->position());
    if (event->buttons().testFlag(Qt::LeftButton)) {
        // A quick hand jumps over tiles.
        const Point from = pointer_.value_or(to);
        const int steps = 1 + static_cast<int>(5 * lengthOf(to - from));
        for (int step = 1; step <= steps; ++step) {
            paintAt(from + (to - from) * (static_cast<double>(step) / steps));
        }
    }
    if (!pointer_ || session_.stencil().tileAt(*pointer_) != session_.stencil().tileAt(to)) {
        update();
    }
    pointer_ = to;
}

void PatternCanvas::leaveEvent(QEvent* /*event*/) {
    pointer_.reset();
    update();
}

void PatternCanvas::keyPressEvent(QKeyEvent* event) {
    constexpr std::array<QPoint, 4> kSteps{{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}};
    const int key = event->key();
    if (key >= Qt::Key_Left && key <= Qt::Key_Down) {
        cursor_ = heldOnSquare(cursor_ + kSteps[key - Qt::Key_Left], session_.stencil().tile);
    } else if (key == Qt::Key_Space || key == Qt::Key_Return || key == Qt::Key_Enter) {
        beginStroke(cursorPoint());
    } else {
        QWidget::keyPressEvent(event);
        return;
    }
    noteKeyboardUse(*this);
    update();
    const Point place = cursorPoint();
    const bool isKept = session_.stencil().keep.contains(session_.stencil().tileAt(place));
    announce(this, (isKept ? tr("%L1 across, %L2 up: to keep.") : tr("%L1 across, %L2 up: to lose."))
                       .arg(place.x)
                       .arg(place.y));
}

void PatternCanvas::beginStroke(Point point) {
    strokeKeeps_ = !session_.stencil().keep.contains(session_.stencil().tileAt(point));
    strokeHasPainted_ = false;
    paintAt(point);
}

void PatternCanvas::paintAt(Point point) {
    const Stencil& stencil = session_.stencil();
    if (const Stencil next = stencil.painted(stencil.touchedAt(point), strokeKeeps_); next != stencil) {
        session_.change(next, std::exchange(strokeHasPainted_, true));
    }
}

Point PatternCanvas::cursorPoint() const {
    const Stencil::Tile tile = session_.stencil().tile;
    const QPoint cursor = heldOnSquare(cursor_, tile);
    if (tile == Stencil::Tile::Square) {
        return {cursor.x() + 0.5, cursor.y() + 0.5};
    }
    return {cursor.x() + (cursor.y() % 2 == 0 ? 0.5 : 0), cursor.y() / 2.0};
}

} // namespace orime
