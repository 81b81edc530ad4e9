#pragma once

#include "app/player/library/puzzle_library.h"
#include "app/player/progress/profile.h"
#include "app/ui/common/tile_list.h"

namespace orime {

class PackModel;

/// A pack's puzzles as tiles, with their stars.
class PuzzleGrid : public TileList {
    Q_OBJECT

public:
    explicit PuzzleGrid(const Profile& profile);

    void setPack(const KeptPackPtr& kept);

    /// The puzzle's name, or else its number.
    static QString titleOf(const Pack& pack, int index);

    void paintFace(QPainter& painter, const QRect& card, int row) const override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    PackModel* model_;
};

} // namespace orime
