#pragma once

#include <string>

#include "geometry/lattice.h"

// How a Cut pattern looks, and how hard it is. A pattern is the part of the square that is to be kept.

namespace orime {

/// How many of the square's four mirrors are the pattern's too.
int mirrorsOf(const Lattice& pattern);

bool hasUprightMirror(const Lattice& pattern);

/// Turned if it has a level mirror and no upright one, since the eye finds an upright one first.
Lattice withMirrorUpright(const Lattice& pattern);

/// Equal exactly for patterns that are the same after turning, mirroring and shifting.
std::string likenessOfPattern(const Lattice& pattern);

/// Whether it may be dealt: one piece, with enough kept and enough lost, and no sliver of either.
bool isPlayablePattern(const Lattice& pattern);

/// How much a player may want to cut a playable pattern: about 0 for a dull one, and 120 for the best.
int appealOfPattern(const Lattice& pattern);

/// Whether always making the fold that leaves the least paper takes more folds than that, or never wins.
bool misleadsGreed(const Lattice& pattern, int par);

/// The folds that are not plain to see: all but those that halve the paper, and the last.
int hiddenFoldsOf(const Lattice& pattern, const Folds& solution);

/// A model of how hard it is for a person, from 1 to 100, given one shortest solution.
int difficultyOfPattern(const Lattice& pattern, const Folds& shortest);

} // namespace orime
