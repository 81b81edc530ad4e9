#include "app/ui/screens/editors/drawing_canvas.h"

#include <algorithm>
#include <array>
#include <utility>

#include <QApplication>
#include <QKeyEvent>

#include "app/render/figure_painter.h"
#include "app/render/theme.h"
#include "app/ui/board/guide.h"
#include "app/ui/common/actions.h"
#include "app/ui/common/controls/card.h"
#include "app/ui/common/controls/focus_ring.h"
#include "app/ui/common/speech.h"

namespace orime {
namespace {

/// In cells. The keyboard's cursor moves by halves, so it can come this near to any corner.
constexpr double kCursorReach = 0.36;

/// A shorter stroke, in cells, is a click that slipped.
constexpr double kLeastStroke = 1;

double reachOf(const QMouseEvent& event) {
    return event.deviceType() == QInputDevice::DeviceType::TouchScreen ? kFingerReach : kPointerReach;
}

void paintMirror(QPainter& painter, const Viewport& view) {
    const Box& area = Drawing::kArea;
    painter.setPen(QPen(theme().accent, 1.5, Qt::DashDotLine));
    painter.drawLine(view.toScreen(Point{area.centre().x, area.min.y}),
                     view.toScreen(Point{area.centre().x, area.max.y}));
}

} // namespace

DrawingCanvas::DrawingCanvas(DrawingSession& session) : session_(session) {
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::CrossCursor);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setAccessibleName(tr("Drawing"));
    setAccessibleDescription(
        tr("The arrow keys move, by half a cell with Shift. Space places a corner, picks one "
           "up or puts it down. Delete removes one."));
    connect(&session, &DrawingSession::drawingChanged, this, &DrawingCanvas::abandon);
    connect(&session, &DrawingSession::suggestionsChanged, this, qOverload<>(&QWidget::update));
}

Viewport DrawingCanvas::view() const {
    return Viewport::fitting(Drawing::kArea.padded(0.25),
                             linedPartOf({.area = rect().adjusted(4, 8, -8, -4)}));
}

bool DrawingCanvas::isSketching() const {
    const Box bounds = stroke_.empty() ? Box() : boundsOf(stroke_);
    return std::max(bounds.width(), bounds.height()) >= kLeastStroke;
}

void DrawingCanvas::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintCard(painter, rect());
    if (const Trace* trace = session_.trace()) {
        paintPicture(painter, *trace);
    }
    painter.setBrush(Qt::NoBrush);
    const QRectF lined = view().toScreen(Drawing::kArea.padded(0.25));
    const QRectF bare = linedPartOf({.area = lined});
    const Scene scene{
        .view = view(),
        .area = {2 * lined.topLeft() - bare.topLeft(), 2 * lined.bottomRight() - bare.bottomRight()}};
    paintGuide(painter, scene);
    paintLineNumbers(painter, scene);
    if (shown().isMirrored()) {
        paintMirror(painter, view());
    }
    if (isSketching()) {
        painter.setPen(QPen(theme().ink, 2.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(view().toScreen(stroke_));
        Ring image = shown().isMirrored() ? stroke_ : Ring();
        std::ranges::transform(image, image.begin(), Drawing::imageOf);
        painter.drawPolyline(view().toScreen(image));
        return;
    }
    paintChosen(painter);
    paintOutline(painter);
    if (showsFocus(*this)) {
        paintFocusRing(painter, QRectF(view().toScreen(cursor_) - QPointF(13, 13), QSizeF(26, 26)), 13);
    }
}

void DrawingCanvas::paintPicture(QPainter& painter, const Trace& trace) {
    constexpr int kLongestFittedSide = 4096;
    const QRectF place = view().toScreen(trace.place());
    const QSize pixels =
        (place.size() * devicePixelRatio()).toSize().boundedTo({kLongestFittedSide, kLongestFittedSide});
    if (std::exchange(fittedFrom_, trace.picture().cacheKey()) != trace.picture().cacheKey() ||
        fittedPicture_.size() != pixels) {
        fittedPicture_ = trace.picture().scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }
    painter.save();
    painter.setClipRect(view().toScreen(Drawing::kArea));
    // Faint, so that the outline shows on any colour, and on grey, so that a white or a black icon shows too.
    painter.setOpacity(0.55);
    if (trace.picture().hasAlphaChannel()) {
        painter.fillRect(place, mixed(theme().card, theme().ink, 0.25));
    }
    painter.drawImage(place, fittedPicture_);
    painter.setOpacity(1);
    painter.setPen(QPen(theme().accent, 2, Qt::DashLine));
    painter.setBrush(Qt::NoBrush);
    for (std::size_t piece = 0; session_.offersPieces() && piece < trace.pieceCount(); ++piece) {
        if (!trace.counts(piece)) {
            painter.drawPolygon(view().toScreen(simplifiedLine(trace.piece(piece), 1 / view().scale)));
        }
    }
    painter.restore();
}

void DrawingCanvas::paintChosen(QPainter& painter) const {
    if (session_.suggestions().empty()) {
        return;
    }
    // The drawing stays where it is, so the paper is brought to it.
    const Suggestion& chosen = session_.chosen();
    const Pose pose = chosen.pose.inverse();
    const double opacity = session_.trace() == nullptr ? 0.45 : 0.2;
    paintFigure(painter, chosen.puzzle.goal->figure(),
                {view().scale * pose.scale, view().toScreen(pose.shift)}, withAlpha(theme().front, opacity));
}

void DrawingCanvas::paintOutline(QPainter& painter) const {
    constexpr std::size_t kMostLargeHandles = 24;
    const QPolygonF ring = view().toScreen(shown().ring());
    if (ring.isEmpty()) {
        return;
    }
    // The next corner breaks the edge that is dashed.
    const qsizetype last = std::ssize(shown().corners()) - 1;
    for (qsizetype from = 0; from < ring.size(); ++from) {
        const bool closes =
            from == last && (!shown().isMirrored() || ring[from].y() == ring[(from + 1) % ring.size()].y());
        painter.setPen(QPen(theme().ink, 2.5, closes ? Qt::DotLine : Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(ring[from], ring[(from + 1) % ring.size()]);
    }
    const double radius = shown().corners().size() <= kMostLargeHandles ? 5 : 2.5;
    const qsizetype active = held_ ? static_cast<qsizetype>(held_->corner) : last;
    painter.setPen(QPen(theme().ink, 1.5));
    for (qsizetype corner = 0; corner < ring.size(); ++corner) {
        painter.setBrush(corner == active ? theme().accent : theme().card);
        painter.drawEllipse(ring[corner], radius, radius);
    }
    if (const auto& fault = session_.fault();
        fault && !held_ && fault->cause() == BadOutline::Cause::Crosses) {
        painter.setPen(QPen(theme().warning, 3));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(view().toScreen(fault->place()), 12, 12);
    }
}

void DrawingCanvas::mousePressEvent(QMouseEvent* event) {
    const bool wasBusy = held_ || !stroke_.empty();
    abandon();
    const Drawing& drawing = session_.drawing();
    const Point place = view().toBoard(event->position());
    const double reach = reachOf(*event) / view().scale;
    if (event->button() == Qt::RightButton && !wasBusy) {
        removeCornerNear(place, reach);
    } else if (event->button() == Qt::LeftButton) {
        pressed_ = event->position();
        const std::optional<std::size_t> corner = drawing.cornerNear(place, reach);
        if (const auto near = corner ? corner : drawing.cornerNear(Drawing::snapped(place), 0)) {
            held_ = Held{drawing, *near};
        } else if (const auto edge = drawing.edgeNear(place, reach / 2)) {
            held_ = Held{drawing.withCorner(Drawing::snapped(place), edge), *edge};
        } else {
            stroke_ = {Drawing::withinArea(place)};
        }
    }
}

void DrawingCanvas::mouseDoubleClickEvent(QMouseEvent* event) {
    if (session_.offersPieces()) {
        mousePressEvent(event);
    } else {
        removeCornerNear(view().toBoard(event->position()), kPointerReach / view().scale);
    }
}

void DrawingCanvas::mouseMoveEvent(QMouseEvent* event) {
    if (pressed_ &&
        (event->position() - *pressed_).manhattanLength() < QApplication::startDragDistance() / 2.0) {
        return;
    }
    pressed_.reset();
    const Point place = view().toBoard(event->position());
    if (held_) {
        held_->drawing = held_->drawing.withCornerMoved(held_->corner, Drawing::snapped(place));
    } else if (!stroke_.empty()) {
        stroke_.push_back(Drawing::withinArea(place));
    }
    update();
}

void DrawingCanvas::mouseReleaseEvent(QMouseEvent* event) {
    if (pressed_ && session_.offersPieces()) {
        abandon();
        togglePieceNear(view().toBoard(event->position()), reachOf(*event) / view().scale);
    } else {
        letGo();
    }
}

void DrawingCanvas::keyPressEvent(QKeyEvent* event) {
    constexpr std::array<Point, 4> kArrows{{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}};
    const int key = event->key();
    if (key >= Qt::Key_Left && key <= Qt::Key_Down) {
        moveCursor(cursor_ +
                   kArrows[key - Qt::Key_Left] * (event->modifiers().testFlag(Qt::ShiftModifier) ? 0.5 : 1));
    } else if (key == Qt::Key_Space || key == Qt::Key_Return || key == Qt::Key_Enter) {
        pressAtCursor();
    } else if (key == Qt::Key_Delete || key == Qt::Key_Backspace) {
        removeCornerNear(cursor_, kCursorReach);
    } else if (Actions::isKeyOf(Command::Back, key) && (held_ || !stroke_.empty())) {
        abandon();
    } else {
        QWidget::keyPressEvent(event);
        return;
    }
    noteKeyboardUse(*this);
    update();
}

void DrawingCanvas::focusOutEvent(QFocusEvent* /*event*/) {
    abandon();
}

void DrawingCanvas::removeCornerNear(Point place, double reach) {
    if (const auto corner = shown().cornerNear(place, reach)) {
        announce(this, tr("Corner %L1 removed.").arg(*corner + 1));
        session_.change(shown().withoutCorner(*corner));
    }
}

void DrawingCanvas::togglePieceNear(Point place, double reach) {
    const Trace& trace = *session_.trace();
    const std::optional<std::size_t> piece = trace.pieceNear(place, reach);
    if (const std::optional<Trace> next = piece ? trace.toggled(*piece) : std::nullopt) {
        announce(this, next->counts(*piece) ? tr("Piece added.") : tr("Piece removed."));
        session_.change(*next);
    }
}

void DrawingCanvas::moveCursor(Point place) {
    cursor_ = Drawing::withinArea(place);
    if (held_) {
        held_->drawing = held_->drawing.withCornerMoved(held_->corner, cursor_);
    }
    if (const auto piece =
            session_.offersPieces() ? session_.trace()->pieceNear(cursor_, kCursorReach) : std::nullopt) {
        sayPlace(session_.trace()->counts(*piece) ? tr("A piece of the figure.")
                                                  : tr("A piece that is left out."));
        return;
    }
    const std::optional<std::size_t> corner = shown().cornerNear(cursor_, kCursorReach);
    sayPlace(corner ? tr("Corner %L1 of %L2.").arg(*corner + 1).arg(shown().corners().size()) : QString());
}

void DrawingCanvas::pressAtCursor() {
    const Drawing& drawing = session_.drawing();
    if (held_) {
        sayPlace(tr("Corner put down."));
        letGo();
    } else if (session_.offersPieces()) {
        togglePieceNear(cursor_, kCursorReach);
    } else if (const auto corner = drawing.cornerNear(cursor_, kCursorReach)) {
        held_ = Held{drawing, *corner};
        sayPlace(tr("Corner picked up."));
    } else {
        constexpr double kOnEdge = 0.01;
        sayPlace(tr("Corner placed."));
        session_.change(drawing.withCorner(cursor_, drawing.edgeNear(cursor_, kOnEdge)));
    }
}

void DrawingCanvas::letGo() {
    Drawing next = shown();
    if (isSketching()) {
        next = next.sketched(stroke_);
    } else if (!stroke_.empty()) {
        next = next.withCorner(Drawing::snapped(stroke_.front()));
    }
    abandon();
    session_.change(next);
}

void DrawingCanvas::abandon() {
    held_.reset();
    stroke_.clear();
    pressed_.reset();
    update();
}

void DrawingCanvas::sayPlace(const QString& what) {
    announce(this, (tr("x %L1, y %L2.").arg(cursor_.x).arg(cursor_.y) + u' ' + what).trimmed());
}

} // namespace orime
