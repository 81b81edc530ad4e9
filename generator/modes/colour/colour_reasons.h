#pragma once

#include "generator/puzzle/reason.h"
#include "geometry/colour_sheet.h"

namespace orime {

/// Why that many folds cannot make the target, if the paper's size tells, or its rows or columns alone.
std::optional<Reason> whyNoGrid(const ColourSheet& paper, const ColourSheet& target, int folds);

} // namespace orime
