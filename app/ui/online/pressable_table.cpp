#include "app/ui/online/pressable_table.h"

#include <QKeyEvent>

#include "app/ui/common/controls/focus_ring.h"
#include "app/ui/common/controls/scroller.h"

namespace orime {

PressableTable::PressableTable(const QString& name) {
    setAccessibleName(name);
    setEditTriggers(NoEditTriggers);
    setSelectionMode(NoSelection);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setVerticalScrollMode(ScrollPerPixel);
    makeSlim(*this);
    setMouseTracking(true);
    connect(this, &QTableView::clicked, this, &PressableTable::tryToPress);
}

void PressableTable::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (event->matches(QKeySequence::Back)) {
        event->ignore();
    } else if (key != Qt::Key_Return && key != Qt::Key_Enter && key != Qt::Key_Space) {
        noteKeyboardUse(*this);
        QTableView::keyPressEvent(event);
    } else if (!event->isAutoRepeat()) {
        tryToPress(currentIndex());
    }
}

void PressableTable::mouseMoveEvent(QMouseEvent* event) {
    const QModelIndex cell = indexAt(event->pos());
    viewport()->setCursor(cell.isValid() && canPress(cell) ? Qt::PointingHandCursor : Qt::ArrowCursor);
    QTableView::mouseMoveEvent(event);
}

void PressableTable::tryToPress(const QModelIndex& cell) {
    if (cell.isValid() && canPress(cell)) {
        press(cell);
    }
}

} // namespace orime
