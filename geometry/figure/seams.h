#pragma once

#include <utility>
#include <vector>

#include "geometry/figure/figure.h"

namespace orime {

/// The paper as the eye takes it. A sheet that is not convex is folded as several panels, and here those that
/// still lie flat together become one patch. It may have notches and holes, so it is for drawing, not
/// folding.
Figure withoutSeams(const Figure& figure);

/// The ends of each edge of all its rings.
std::vector<std::pair<Point, Point>> sidesOf(const Patch& patch);

} // namespace orime
