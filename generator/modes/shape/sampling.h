#pragma once

#include <vector>

#include "generator/puzzle/random.h"
#include "geometry/fold.h"
#include "geometry/sheet.h"

namespace orime {

/// Legal sequences of that length from that many random tries, no two with one silhouette. A try is given up
/// when the paper is already too small to be a target.
std::vector<Folds> sampleSequences(int length, int tries, Random& random, Sheet sheet = Sheet::square());

} // namespace orime
