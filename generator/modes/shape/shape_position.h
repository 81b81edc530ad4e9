#pragma once

#include "generator/puzzle/goal.h"
#include "geometry/lattice.h"
#include "geometry/sheet.h"

namespace orime {

/// The flat sheet of the Shape puzzle with that target. Moves are checked and measured on the lattice; the
/// exact layers are folded only when they are drawn or reported, or to confirm a win.
PositionPtr flatShapePosition(const Sheet& sheet, const Lattice& target);

} // namespace orime
