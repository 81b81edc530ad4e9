#pragma once

#include "generator/puzzle/goal.h"
#include "geometry/tone_lattice.h"

namespace orime {

/// The flat sheet of the Two-tone puzzle with that target. Moves are checked and measured on the lattices;
/// the exact layers are folded only when they are drawn or reported, or to confirm a win.
PositionPtr flatTonePosition(const Sheet& sheet, const TonePicture& target);

} // namespace orime
