#pragma once

#include <string>

#include "geometry/tone_lattice.h"

namespace orime {

/// Equal exactly for pictures that are the same after turning, mirroring and shifting.
std::string likenessOf(const TonePicture& picture);

/// Whether it is its own image in some mirror that lies across that direction.
bool isOwnImage(const TonePicture& picture, Direction across);

} // namespace orime
