#pragma once

#include "geometry/figure/figure.h"

namespace orime {

/// The mark that tells a dye from the others without its colour: a simple polygon about 0.3 wide, for a cell
/// of side 1 centred on the origin, y up. A to H: circle, triangle, diamond, square, plus, star, crescent,
/// bar.
Ring glyphOf(Ink dye);

} // namespace orime
