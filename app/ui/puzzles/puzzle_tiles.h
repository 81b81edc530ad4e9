#pragma once

#include <map>
#include <vector>

#include <QStandardItemModel>

#include "app/ui/common/tiles/tile_grid.h"
#include "generator/puzzle/goal.h"

namespace orime {

/// A few puzzles to pick from, each with its target and its best stars. They are in fixed columns, and all
/// show at once.
class PuzzleTiles : public TileGrid {
    Q_OBJECT

public:
    struct Tile {
        GoalPtr goal;   ///< none hides the target
        QString number; ///< none leaves the place empty
        int stars = 0;
        bool isOpen = false;
        bool outlined = false; ///< today's
        bool ticked = false;
        Folds folded;   ///< shows the paper after these, in place of the target
        QString spoken; ///< for screen readers
    };

    struct Heights {
        int least = 0;
        int most = QWIDGETSIZE_MAX;
    };

    PuzzleTiles(const QString& name, int columns, Heights heights);

    /// The focus keeps its place.
    void setTiles(std::vector<Tile> tiles);
    void setCurrent(int row) { setCurrentIndex(model_->index(row, 0)); }

    bool hasCard(int row) const override { return tiles_.at(row).isOpen; }
    void paintFace(QPainter& painter, const QRect& card, int row) const override;
    QSize sizeHint() const override { return minimumSizeHint(); }
    QSize minimumSizeHint() const override;

protected:
    QSize cellIn(QSize room) const override;
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;

private:
    int lines() const;
    const Figure& figureAt(int row) const;

    int columns_;
    Heights heights_;
    QStandardItemModel* model_;
    std::vector<Tile> tiles_;
    mutable std::map<int, Figure> figures_; ///< each is worked out when it is first painted
};

} // namespace orime
