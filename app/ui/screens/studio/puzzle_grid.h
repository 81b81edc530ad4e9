#pragma once

#include <cstdint>
#include <optional>

#include "app/ui/common/tiles/tile_grid.h"
#include "app/ui/screens/studio/pack_model.h"

namespace orime {

/// A pack's puzzles as tiles, of which any number can be selected.
class PuzzleGrid : public TileGrid {
    Q_OBJECT

public:
    enum class Use : std::uint8_t {
        Choosing,  ///< a press chooses a puzzle, unless some are selected
        Arranging, ///< likewise, and they can be moved
        Selecting, ///< every press selects
    };

    PuzzleGrid(const Profile& profile, Use use);

    /// The focus and the selection stay with their puzzles.
    void setPack(const KeptPackPtr& kept);

    KeptPackPtr selected() const { return model_->puzzlesAt(selectedRows()); }
    int selectedCount() const;
    void selectAll() override;

    /// The circle that selects the tile of that row.
    QRect tickOf(int row) const;
    void paintFace(QPainter& painter, const QRect& card, int row) const override;

signals:
    void puzzleChosen(int index);
    void selectedChanged();
    /// See PuzzleLibrary::move().
    void moveRequested(const orime::KeptPackPtr& puzzles, int place);

protected:
    QSize cellIn(QSize room) const override;
    /// Presses and keys select by the rules of press(), and never by Qt's.
    QItemSelectionModel::SelectionFlags selectionCommand(const QModelIndex& /*index*/,
                                                         const QEvent* /*event*/) const override {
        return QItemSelectionModel::NoUpdate;
    }
    /// Qt's own goes through every selected tile, on show or not.
    QRegion visualRegionForSelection(const QItemSelection& /*selection*/) const override {
        return viewport()->rect();
    }
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    /// Where a press began, and with which keys held.
    struct Press {
        QPoint at;
        Qt::KeyboardModifiers held;
    };

    void press(int row);
    void toggle(int row);
    void selectBetween(int first, int second);
    PackModel::Rows selectedRows() const;
    /// The selection if the row is part of it, or else the row alone.
    PackModel::Rows rowsMovedWith(int row) const;
    void nudge(int places);
    void drag(const QModelIndex& index);

    Use use_;
    PackModel* model_;
    int anchor_ = 0;             ///< where a range begins
    std::optional<Press> press_; ///< while the pointer is down
};

} // namespace orime
