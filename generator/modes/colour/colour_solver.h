#pragma once

#include <optional>
#include <vector>

#include "generator/modes/colour/route.h"
#include "geometry/colour_sheet.h"

namespace orime {

/// A way to fold a sheet: a route for each axis, out of routesOf().
struct Pairing {
    const Route* columns = nullptr;
    const Route* rows = nullptr;

    int cost() const { return columns->cost() + rows->cost(); }
};

/// Every pairing that shows the target with the fewest folds; none if the target is out of reach.
std::vector<Pairing> shortestPairings(const ColourSheet& paper, const ColourSheet& target);

/// The pairing's folds for the paper where it lies, columns first.
Folds foldsOf(Pairing pairing, const ColourSheet& paper);

/// Exact. Nothing if the target is out of reach.
std::optional<Folds> shortestFolds(const ColourSheet& paper, const ColourSheet& target);

} // namespace orime
