#pragma once

#include <array>

#include "geometry/figure/figure.h"
#include "geometry/lattice.h"

namespace orime {

/// For each triangle of the lattice, the share of it that a ring encloses.
using Coverage = std::array<double, kBoardTriangles>;

/// The ring must run anticlockwise, and not cross itself. Its edges are followed in `steps` to a cell, an
/// even number. That is exact for edges on the guide, and otherwise errs by the square of a step at each
/// crossing.
Coverage coverageOf(const Ring& ring, int steps);

} // namespace orime
