#pragma once

#include <vector>

#include "generator/puzzle/random.h"
#include "geometry/figure/figure.h"
#include "geometry/fold.h"

namespace orime::test {

/// A target, and its outline as somebody might give it: turned or mirrored, and shifted off the guide.
struct DrawnTarget {
    Folds shortest;
    Ring corners;
};

/// Of par 3, 4 and 5 in turn. Their folds are random, and each is large enough to be dealt.
std::vector<DrawnTarget> drawnTargets(int count, Random& random);

/// With one outer corner cut off, by up to a cell along both its edges.
Ring clipped(const Ring& corners, Random& random);

/// With a point every half cell or so, each astray by up to an eighth of a cell in x and in y.
Ring wobbled(const Ring& corners, Random& random);

} // namespace orime::test
