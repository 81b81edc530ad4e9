#pragma once

#include "generator/puzzle/reason.h"
#include "geometry/tone_lattice.h"

namespace orime {

/// Why the paper cannot show the target within `limits.maxFolds`: for its outline, or for its faces alone.
std::optional<Reason> whyNoPicture(const ToneLattice& paper, const TonePicture& target,
                                   const SearchLimits& limits);

} // namespace orime
