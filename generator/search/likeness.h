#pragma once

#include <string>

#include "geometry/silhouette.h"

namespace orime {

/// Equal exactly for outlines that are the same after turning, mirroring and shifting.
std::string likenessOf(const Silhouette& outline);

/// Whether it is its own image in some upright, level or diagonal mirror.
bool isMirrorSymmetric(const Silhouette& outline);

} // namespace orime
