#pragma once

#include <string>

#include "geometry/crease_pattern.h"

namespace orime {

/// FOLD 1.2: the crease pattern on the unit square, and the folded form as a frame that inherits from it.
std::string foldFileOf(const CreasePattern& pattern, const std::string& title);

/// In the colours that Origami Simulator reads. It takes every stroke for a line, so there is no guide.
std::string creaseSvgOf(const CreasePattern& pattern);

} // namespace orime
