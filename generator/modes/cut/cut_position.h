#pragma once

#include "generator/puzzle/goal.h"
#include "geometry/lattice.h"

namespace orime {

/// The flat square with that pattern to keep. Moves are checked on two lattices; a win is confirmed by
/// cutting the exact layers and opening them.
PositionPtr flatCutPosition(const Lattice& pattern);

} // namespace orime
