#pragma once

#include <string>

#include "geometry/lattice.h"

// How a Cut pattern looks, and how hard it is. A pattern is the part of the square that is to be kept.

namespace orime {

/// Equal exactly for patterns that are the same after turning, mirroring and shifting.
std::string likenessOfPattern(const Lattice& pattern);

/// Whether it may be dealt: one piece, with enough kept and enough lost, and no sliver of either.
bool isPlayablePattern(const Lattice& pattern);

/// How much a player may want to cut a playable pattern: about 0 for a dull one, and 100 for the best.
int appealOfPattern(const Lattice& pattern);

/// Whether always making the fold that leaves the least paper takes more folds than that, or never wins.
bool misleadsGreed(const Lattice& pattern, int par);

/// A model of how hard it is for a person, from 1 to 100, given one shortest solution.
int difficultyOfPattern(const Lattice& pattern, const Folds& shortest);

} // namespace orime
