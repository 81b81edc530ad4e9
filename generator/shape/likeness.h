#pragma once

#include <string>
#include <vector>

#include "geometry/silhouette.h"

namespace orime {

/// Equal exactly for outlines that are the same after turning, mirroring and shifting.
std::string likenessOf(const Silhouette& outline);

/// The same for an outline with rings drawn inside it.
std::string likenessOf(const Silhouette& outline, const std::vector<Polygon>& drawn);

/// Whether it is its own image in some upright, level or diagonal mirror.
bool isMirrorSymmetric(const Silhouette& outline);

} // namespace orime
