#pragma once

#include <vector>

#include "generator/puzzle/random.h"
#include "geometry/fold.h"

namespace orime {

/// Past this length there are too many sequences to list.
inline constexpr int kMaxListedToneFolds = 2;

/// Legal sequences of that length from that many random tries. Chance alone would hardly ever make a
/// symmetric picture, so most tries fold alike on both sides of a mirror.
std::vector<Folds> sampleToneSequences(int length, int tries, Random& random);

/// Every legal sequence of that length, on every choice of sides.
std::vector<Folds> allToneSequences(int length);

} // namespace orime
