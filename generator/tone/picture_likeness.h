#pragma once

#include <string>

#include "geometry/tone_lattice.h"

namespace orime {

/// Equal exactly for pictures that are the same after turning, mirroring and shifting.
std::string likenessOf(const Picture& picture);

/// Whether it is its own image in some mirror that lies across that direction.
bool isOwnImage(const Picture& picture, Direction across);

} // namespace orime
