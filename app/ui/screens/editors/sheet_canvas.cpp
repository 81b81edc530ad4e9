#include "app/ui/screens/editors/sheet_canvas.h"

#include <QKeyEvent>

#include "app/render/figure_painter.h"
#include "app/render/theme.h"
#include "app/ui/board/description.h"
#include "app/ui/common/controls/card.h"
#include "app/ui/common/controls/focus_ring.h"
#include "app/ui/common/speech.h"

namespace orime {

SheetCanvas::SheetCanvas(const ColourSheet& sheet, QWidget* parent) : QWidget(parent), sheet_(sheet) {
    constexpr int kLeastHeight = 180; // in a lower window, the tools under it scroll
    setMinimumHeight(kLeastHeight);
    setSheet(sheet);
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::CrossCursor);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setAccessibleName(tr("Sheet to paint. The arrow keys move, and Space paints."));
}

void SheetCanvas::setSheet(const ColourSheet& sheet) {
    sheet_ = sheet;
    whole_ = sheet.rows();
    for (std::string& row : whole_) {
        row.resize(kMaxColourSide, row.back());
    }
    whole_.resize(kMaxColourSide, whole_.back());
    moveCursor(cursor_);
    emit sheetChanged();
}

void SheetCanvas::resizeSheet(int columns, int rows) {
    if (cutSheet(columns, rows)) {
        emit painted(sheet_, false);
    }
}

bool SheetCanvas::cutSheet(int columns, int rows) {
    ColourRows shown(whole_.begin(), whole_.begin() + std::clamp(rows, 1, kMaxColourSide));
    for (std::string& row : shown) {
        row.resize(std::clamp(columns, 1, kMaxColourSide));
    }
    if (shown == sheet_.rows()) {
        return false;
    }
    sheet_ = ColourSheet(shown);
    moveCursor(cursor_);
    emit sheetChanged();
    return true;
}

QRectF SheetCanvas::cellRect(QPoint cell) const {
    const Point corner{static_cast<double>(cell.x()), static_cast<double>(sheet_.height() - 1 - cell.y())};
    return view().toScreen(Box{corner, corner + Point{1, 1}});
}

Viewport SheetCanvas::view() const {
    constexpr double kLeastExtent = 5;
    const Box sheet{{}, {static_cast<double>(sheet_.width()), static_cast<double>(sheet_.height())}};
    return Viewport::fitting(sheet.united(Box{sheet.centre(), sheet.centre()}.padded(kLeastExtent / 2)),
                             rect().adjusted(kMargin, kMargin, -kMargin, -kMargin));
}

void SheetCanvas::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintCard(painter, rect());
    paintFigure(painter, figureOf(sheet_), view(), {});
    if (showsFocus(*this)) {
        paintFocusRing(painter, cellRect(cursor_).adjusted(-2, -2, 2, 2), 6);
    }
}

void SheetCanvas::mousePressEvent(QMouseEvent* event) {
    strokeHasPainted_ = false;
    mouseMoveEvent(event);
}

void SheetCanvas::mouseMoveEvent(QMouseEvent* event) {
    const Point point = view().toBoard(event->position());
    const QPoint cell(qFloor(point.x), sheet_.height() - 1 - qFloor(point.y));
    if (event->buttons().testFlag(Qt::LeftButton) &&
        QRect(0, 0, sheet_.width(), sheet_.height()).contains(cell)) {
        moveCursor(cell);
        paintAtCursor(strokeHasPainted_);
    }
}

void SheetCanvas::keyPressEvent(QKeyEvent* event) {
    constexpr std::array<QPoint, 4> kSteps{{{-1, 0}, {0, -1}, {1, 0}, {0, 1}}};
    const int key = event->key();
    if (key >= Qt::Key_Left && key <= Qt::Key_Down) {
        noteKeyboardUse(*this);
        moveCursor(cursor_ + kSteps[key - Qt::Key_Left]);
    } else if (key == Qt::Key_Space || key == Qt::Key_Return || key == Qt::Key_Enter) {
        paintAtCursor(false);
    } else {
        QWidget::keyPressEvent(event);
        return;
    }
    announce(this, tr("Row %1, column %2: %3")
                       .arg(cursor_.y() + 1)
                       .arg(cursor_.x() + 1)
                       .arg(Description::nameOf(dyeOf(whole_[cursor_.y()][cursor_.x()]))));
}

void SheetCanvas::moveCursor(QPoint cell) {
    cursor_ = {std::clamp(cell.x(), 0, sheet_.width() - 1), std::clamp(cell.y(), 0, sheet_.height() - 1)};
    update();
}

void SheetCanvas::paintAtCursor(bool continuesStroke) {
    whole_[cursor_.y()][cursor_.x()] = brush_;
    if (cutSheet(sheet_.width(), sheet_.height())) {
        strokeHasPainted_ = true;
        emit painted(sheet_, continuesStroke);
    }
}

} // namespace orime
