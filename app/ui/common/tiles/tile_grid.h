#pragma once

#include "app/ui/common/tiles/tile_list.h"

namespace orime {

/// A list of tiles in rows. Left, Right, Home and End follow the reading order, past tiles that are disabled.
class TileGrid : public TileList {
    Q_OBJECT

public:
    static constexpr int kTileGap = 8;

    explicit TileGrid(const QString& name);

protected:
    /// A tile with its gap, in a grid with that much room.
    virtual QSize cellIn(QSize room) const = 0;
    void fitCells();

    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    /// The first from that row on, by that step. The current one if there is none.
    QModelIndex firstEnabled(int from, int step) const;
};

} // namespace orime
