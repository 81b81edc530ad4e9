#pragma once

#include "tests/support/folds.h"

namespace orime::test {

/// As randomFolds(), with each in front or behind by chance.
inline Folds randomToneFolds(Random& random, int count, const Sheet& sheet = Sheet::square()) {
    Folds folds = randomFolds(random, count, sheet);
    for (Fold& fold : folds) {
        fold.side = random.pick(kFoldSides);
    }
    return folds;
}

} // namespace orime::test
