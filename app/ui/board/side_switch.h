#pragma once

#include "app/ui/board/board.h"
#include "app/ui/common/controls/card.h"

// What goes beside a board whose paper has two tones.
namespace orime {

/// Shows and sets whether the board's folds go in front or behind. Its key works while it shows.
class SideSwitch : public QWidget {
    Q_OBJECT

public:
    explicit SideSwitch(Board* board);

    static QString nameOf(FoldSide side);
};

/// The board's paper as if seen through the table.
class UndersideCard : public Card {
    Q_OBJECT

public:
    explicit UndersideCard(Board* board);
};

} // namespace orime
