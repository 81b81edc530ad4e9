#pragma once

#include <ostream>

#include "generator/puzzle/random.h"
#include "geometry/fold.h"
#include "geometry/sheet.h"

namespace orime {

/// Lets GoogleTest show a fold in its notation.
void PrintTo(Fold fold, std::ostream* out);

} // namespace orime

namespace orime::test {

/// Up to `count` legal Shape folds, chosen evenly; fewer if the paper gets too small to fold.
Folds randomFolds(Random& random, int count, const Sheet& sheet = Sheet::square());

} // namespace orime::test
