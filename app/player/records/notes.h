#pragma once

#include <set>

#include "geometry/fold.h"

namespace orime {

/// What the player has pencilled in beside an open attempt. None of it is a move.
struct Notes {
    Folds ghost; ///< Ghost::picks()

    std::set<int> markedRows;
    std::set<int> markedColumns;

    bool operator==(const Notes&) const = default;
};

} // namespace orime
