#pragma once

#include <cstdint>
#include <vector>

#include "generator/puzzle/random.h"
#include "geometry/lattice.h"

// Patterns that so many folds and a cut leave. Each comes once. Some have a lower par, or are in pieces.

namespace orime {

/// Halving the paper makes a pattern symmetric, but there are few ways to do it, so the same ones come often.
enum class Halving : std::uint8_t { Often, ByChance };

std::vector<Lattice> samplePatterns(int par, int tries, Halving halving, Random& random);

/// Only for the lowest pars: there are some thirty times as many sequences with each fold.
std::vector<Lattice> everyPatternOf(int par);

} // namespace orime
