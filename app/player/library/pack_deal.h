#pragma once

#include <functional>
#include <stop_token>
#include <vector>

#include "generator/content/fresh_deal.h"

namespace orime {

struct PackDeal {
    Mode mode{};
    int lowestPar = 0;
    int highestPar = 0;
    int count = 0;
    Date today;
    Sheet sheet;
};

/// Fresh puzzles whose pars rise evenly over the range. None is like another, or like one of those present,
/// so there are fewer than were asked for if a par runs out. `progress` is told of each try.
std::vector<Puzzle> dealForPack(const PackDeal& wish, const std::vector<Puzzle>& present, Random& random,
                                const std::stop_token& stop, const std::function<void(int)>& progress);

} // namespace orime
