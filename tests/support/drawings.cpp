#include "tests/support/drawings.h"

#include <algorithm>

#include "generator/find/ring_tools.h"
#include "generator/modes/shape/sampling.h"
#include "generator/search/looks.h"
#include "generator/search/solver.h"
#include "geometry/lattice_outline.h"
#include "geometry/sheet.h"
#include "geometry/symmetry.h"

namespace orime::test {
namespace {

Point randomShift(Random& random, double most) {
    constexpr int kGrain = 1000;
    const double x = random.between(-kGrain, kGrain);
    const double y = random.between(-kGrain, kGrain);
    return Point{x, y} * (most / kGrain);
}

} // namespace

std::vector<DrawnTarget> drawnTargets(int count, Random& random) {
    std::vector<DrawnTarget> targets;
    while (std::ssize(targets) < count) {
        const int par = 3 + static_cast<int>(targets.size() % 3);
        for (const Folds& folds : sampleSequences(par, 1, random)) {
            const Lattice paper = Sheet::square().folded(folds);
            if (!looksOf(paper).isPlayable() || outlineOf(paper).holes() > 0 ||
                shortestWay(Sheet::square().region(), paper, {.maxFolds = par - 1}).folds) {
                continue;
            }
            const Lattice turnedPaper = Sheet::square().folded(random.pick(kSymmetries).apply(folds));
            const Ring corners = figureOf(outlineOf(turnedPaper)).patches.front().rings.front();
            targets.push_back({folds, Pose{.shift = randomShift(random, 20)}.apply(corners)});
        }
    }
    return targets;
}

Ring clipped(const Ring& corners, Random& random) {
    for (Ring ring = corners;; std::ranges::rotate(ring, ring.begin() + 1)) {
        const Point corner = ring.front();
        if (signedAreaOf({ring.back(), corner, ring[1]}) > 0 && random.below(4) == 0) {
            const auto towards = [corner](Point other) {
                return corner + (other - corner) * std::min(0.9, 1 / lengthOf(other - corner));
            };
            ring.front() = towards(ring[1]);
            ring.push_back(towards(ring.back()));
            return ring;
        }
    }
}

Ring wobbled(const Ring& corners, Random& random) {
    Ring ring;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Point from = corners[i];
        const Point to = corners[(i + 1) % corners.size()];
        const int points = static_cast<int>(2 * lengthOf(to - from));
        for (int point = 0; point < points; ++point) {
            ring.push_back(from + (to - from) * (1.0 * point / points) + randomShift(random, 0.125));
        }
    }
    return withoutLoops(ring, 1);
}

} // namespace orime::test
