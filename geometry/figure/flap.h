#pragma once

#include "geometry/figure/figure.h"

// A fold as it is seen on its way.
namespace orime {

/// The unit vector along which the flap travels.
Point travelOf(Direction direction);

/// How far the point lies inside the flap's side of the crease; negative on the other side.
double depthIn(Fold fold, Point point);

/// The nearest point of the crease.
Point footOn(Fold fold, Point point);

Point mirrored(Fold fold, Point point);

/// The crease number, not rounded, of the line through the point across that direction.
double creaseThrough(Direction direction, Point point);

/// The part of a convex ring on the flap's side; empty if there is none.
Ring flapPart(Fold fold, const Ring& ring);

/// The corner of the figure that lies farthest from the crease, on either side.
Point farthestFrom(Fold fold, const Figure& figure);

/// What shows of the paper that a fold moves.
struct Flap {
    Fold fold;
    Figure lying;  ///< where it lies before the fold
    Figure landed; ///< where it lands, in reverse order and turned over; all of it, even if that is behind

    /// The figure needs all its layers, since hidden ones show once the flap is over.
    Flap(const Figure& figure, Fold made);
};

} // namespace orime
