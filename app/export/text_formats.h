#pragma once

#include <string>

#include "generator/puzzle_file.h"
#include "geometry/crease_pattern.h"

namespace orime {

/// FOLD 1.2: the crease pattern on the unit square, and the folded form as a frame that inherits from it.
std::string foldFileOf(const CreasePattern& pattern, const std::string& title);

/// In the colours that Origami Simulator reads. It takes every stroke for a line, so there is no guide.
std::string creaseSvgOf(const CreasePattern& pattern);

/// An `.orime` file. Throws InputError if it would be too large to be read again.
std::string puzzleFileOf(const Pack& pack);

} // namespace orime
