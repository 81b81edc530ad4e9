#pragma once

#include <cstdint>
#include <vector>

#include "geometry/fold.h"

// A fold moves whole columns or whole rows, so each axis is folded apart from the other, and what it can
// become depends on its length alone. Columns and rows are both called lines here.
namespace orime {

/// One thing that folding can make of an axis.
struct Route {
    std::vector<std::uint8_t> lines; ///< which lines of the flat axis show, in order
    Folds folds;                     ///< a shortest way there, as E and W folds of an axis that starts at 0
    int ways = 1;                    ///< how many fold sequences are as short

    int cost() const { return static_cast<int>(folds.size()); }
};

/// Every route from `length` lines to `size`, fewest folds first. Both are from 1 to kMaxColourSide.
const std::vector<Route>& routesOf(int length, int size);

} // namespace orime
