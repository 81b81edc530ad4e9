#include "app/ui/common/tiles/tile_grid.h"

namespace orime {

TileGrid::TileGrid(const QString& name) : TileList(name, kTileGap) {
    setFlow(LeftToRight);
    setWrapping(true);
}

void TileGrid::fitCells() {
    // The view keeps room for a bar that may come, and wraps before a cell that touches its edge.
    const bool mayScroll = verticalScrollBarPolicy() != Qt::ScrollBarAlwaysOff;
    const int kept = 2 + (mayScroll ? style()->pixelMetric(QStyle::PM_ScrollBarExtent) : 0);
    setGridSize(cellIn({width() - kept, height()}));
}

QModelIndex TileGrid::moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) {
    switch (action) {
        case MoveLeft:
            return firstEnabled(currentIndex().row() - 1, -1);
        case MoveRight:
            return firstEnabled(currentIndex().row() + 1, 1);
        case MoveHome:
            return firstEnabled(0, 1);
        case MoveEnd:
            return firstEnabled(model()->rowCount() - 1, -1);
        default:
            return TileList::moveCursor(action, modifiers);
    }
}

void TileGrid::resizeEvent(QResizeEvent* event) {
    fitCells();
    TileList::resizeEvent(event);
}

QModelIndex TileGrid::firstEnabled(int from, int step) const {
    for (int row = from; model()->hasIndex(row, 0); row += step) {
        if (const QModelIndex index = model()->index(row, 0); index.flags().testFlag(Qt::ItemIsEnabled)) {
            return index;
        }
    }
    return currentIndex();
}

} // namespace orime
