#pragma once

#include <cstddef>
#include <optional>

#include "geometry/figure/figure.h"
#include "geometry/symmetry.h"

// Closed lines as people draw them: their corners lie anywhere, and they may cross themselves.
namespace orime {

/// In cells. It is negative if the ring runs clockwise.
double signedAreaOf(const Ring& ring);

/// The ring must enclose something.
Point centroidOf(const Ring& ring);

/// The ring must have a corner.
Box boundsOf(const Ring& ring);

/// That many points at equal steps along the ring, from its first corner.
Ring evenlyAlong(const Ring& ring, int count);

double perimeterOf(const Ring& ring);
double distanceToRing(Point point, const Ring& ring);

/// About the origin.
Ring turnedPoints(Ring points, Symmetry symmetry);

/// A change of size about the origin, then a shift.
struct Pose {
    double scale = 1;
    Point shift;

    Ring apply(Ring ring) const;
    Pose inverse() const { return {1 / scale, shift * (-1 / scale)}; }
};

/// Without the corners that repeat the one before, or lie in line with their neighbours.
Ring trueCornersOf(Ring ring);

/// A place where two edges meet that are not neighbours. An edge goes by the corner at which it starts.
struct Crossing {
    std::size_t firstEdge = 0;
    std::size_t secondEdge = 0;
    Point place;
};

/// The ring must have true corners only.
std::optional<Crossing> firstCrossingOf(const Ring& ring);

/// The open line through the fewest of its points from which none strays by more than the tolerance.
Ring simplifiedLine(const Ring& line, double tolerance);

/// Without the spikes and slits that are narrower than that, and several times as long.
Ring withoutHairs(const Ring& ring, double width);

/// Cuts off each loop that encloses no more than that share of what is left, as where a pen overshoots.
Ring withoutLoops(Ring ring, double share);

} // namespace orime
