#include "generator/find/judge.h"

#include <algorithm>
#include <cmath>

#include "generator/find/facing.h"
#include "generator/find/ring_tools.h"
#include "geometry/lattice_outline.h"

namespace orime {
namespace {

/// As a share of the outline's size. No paper has whiskers as thin, so they are overlooked.
constexpr double kWidthOfHair = 0.05;

/// An outline is symmetric if it strays from its mirror image by less than this share of its size.
constexpr double kTrembleOfHand = 0.018;

/// What is left of its likeness to paper that is lopsided, or has a hole.
constexpr double kShareOfFlawed = 0.85;

/// The root of the mean square of the distances from the ring's image in that mirror to the ring.
double strayOf(const Ring& ring, Symmetry mirror) {
    const Ring centred = Pose{.shift = centroidOf(ring) * -1}.apply(ring);
    double squares = 0;
    for (const Point point : turnedPoints(evenlyAlong(centred, Contour::kPoints), mirror)) {
        const double distance = distanceToRing(point, centred);
        squares += distance * distance;
    }
    return std::sqrt(squares / Contour::kPoints);
}

std::optional<Direction> truestMirrorOf(const Ring& ring, double mostStray) {
    // Of mirrors that are about as true, the first is taken, which stands upright.
    const double lead = mostStray / 10;
    std::optional<Direction> truest;
    for (const auto& [direction, mirror] : kMirrors) {
        if (const double stray = strayOf(ring, mirror); stray < mostStray) {
            truest = direction;
            mostStray = stray - lead;
        }
    }
    return truest;
}

Ring outerEdgeOf(const Lattice& paper) {
    return figureOf(outlineOf(paper)).patches.front().rings.front();
}

Resemblance resemblanceOf(const Lattice& paper, const Ring& edge, double likenessOfEdge, bool isLopsided) {
    // An outline has no holes.
    const double solid = paper.area() / (4 * signedAreaOf(edge));
    const double whole = solid < 1 ? solid * kShareOfFlawed : 1;
    return {likenessOfEdge * whole * (isLopsided ? kShareOfFlawed : 1), isLopsided};
}

} // namespace

Contour contourOf(const Lattice& paper) {
    return Contour(outerEdgeOf(paper));
}

Judge::Judge(const Outline& outline) {
    const Box bounds = boundsOf(outline.corners());
    const double size = std::max(bounds.width(), bounds.height());
    mirror_ = truestMirrorOf(outline.corners(), kTrembleOfHand * size);
    const Ring bold = withoutHairs(outline.corners(), kWidthOfHair * size);
    landmarks_ = landmarksOf(bold);
    const Contour contour(bold);
    for (const Symmetry symmetry : kSymmetries) {
        turns_.push_back(contour.turned(symmetry));
    }
}

Resemblance Judge::of(const Lattice& paper) const {
    const Ring edge = outerEdgeOf(paper);
    return resemblanceOf(paper, edge, likenessOf(turns_.front(), Contour(edge)),
                         mirror_ && !isSymmetricAcross(paper, *mirror_));
}

Resemblance Judge::atBest(const Lattice& paper) const {
    const Ring edge = outerEdgeOf(paper);
    const Contour contour(edge);
    double best = 0;
    for (const Contour& turn : turns_) {
        best = std::max(best, likenessOf(turn, contour));
    }
    // A turn takes an upright mirror to a level one, but never to a diagonal one.
    return resemblanceOf(
        paper, edge, best,
        mirror_ && !isSymmetricAcross(paper, *mirror_) && !isSymmetricAcross(paper, turned(*mirror_, 2)));
}

} // namespace orime
