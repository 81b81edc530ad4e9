#pragma once

#include "app/pictures/module/bitmap.h"

namespace orime {

/// The part of a region whose colour stands out from its ground. The ground is what lies along most of the
/// region's margin, and it reaches as far as its colour changes gently, so it may be shaded. The
/// picture has been enlarged by that factor, and its blur with it.
Bitmap standingOut(const Channels& picture, const Bitmap& region, double enlargement);

} // namespace orime
