#pragma once

#include "app/ui/board/board.h"
#include "app/ui/common/controls/card.h"

namespace orime {

/// The board's paper as if seen through the table.
class UndersideCard : public Card {
    Q_OBJECT

public:
    explicit UndersideCard(Board* board);
};

} // namespace orime
