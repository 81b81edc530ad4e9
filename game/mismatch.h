#pragma once

#include <vector>

#include "geometry/figure/figure.h"

namespace orime {

/// The cells of a grid whose colour is not the target's, where they lie. None unless the two are of one size.
std::vector<Box> wrongCells(const Figure& paper, const Figure& target);

/// Convex patches where paper and target both lie but the wrong face shows, each in the ink that shows. None
/// unless the target's faces matter.
Figure wrongFacesOf(const Figure& paper, const Figure& target);

} // namespace orime
