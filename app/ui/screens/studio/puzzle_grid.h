#pragma once

#include <cstdint>

#include "app/ui/common/tiles/tile_list.h"
#include "app/ui/screens/studio/pack_model.h"

namespace orime {

class TileDragger;

/// A pack's puzzles as tiles, of which any number can be selected.
class PuzzleGrid : public TileList {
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

    std::vector<Puzzle> selected() const { return model_->puzzlesAt(model_->selected()); }
    int selectedCount() const { return static_cast<int>(model_->selected().size()); }
    void selectAll() override;
    void selectNone() { model_->select({}); }

    /// The circle that selects the tile of that row.
    QRect tickOf(int row) const;
    void paintFace(QPainter& painter, const QRect& card, int row) const override;

signals:
    void puzzleChosen(int index);
    void selectedChanged();
    /// See PuzzleLibrary::move().
    void moveRequested(const std::vector<orime::Puzzle>& puzzles, int place);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void press(int row);
    void toggle(int row);
    void selectBetween(int first, int second);
    /// The selection if the row is part of it, or else the row alone.
    std::set<int> rowsMovedWith(int row) const;
    void nudge(int places);
    void drop(int row, int gap);

    Use use_;
    PackModel* model_;
    TileDragger* dragger_ = nullptr;
    int anchor_ = 0;                       ///< where a range begins
    const QMouseEvent* release_ = nullptr; ///< while one is being handled
};

} // namespace orime
