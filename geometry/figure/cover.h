#pragma once

#include "geometry/figure/figure.h"

// What is seen of a figure from above.
namespace orime {

/// The figure without the layers that others hide wholly.
Figure visiblePart(const Figure& figure);

/// Layers as the one silhouette that they make. A grid of colours stays as it is.
Figure flattened(const Figure& figure);

} // namespace orime
