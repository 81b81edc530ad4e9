#pragma once

#include "generator/puzzle/reason.h"
#include "geometry/cut_lattice.h"

namespace orime {

/// Why that many folds cannot bring the pattern's lines together, if their number tells, now or one fold on.
std::optional<Reason> whyNoCut(const CutLattice& paper, int folds);

} // namespace orime
