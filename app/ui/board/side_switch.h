#pragma once

#include "app/ui/board/board.h"

namespace orime {

/// Shows and sets whether the board's folds go in front or behind. Its key works while it shows.
class SideSwitch : public QWidget {
    Q_OBJECT

public:
    explicit SideSwitch(Board* board);

    static QString nameOf(FoldSide side);
};

} // namespace orime
