#pragma once

#include "geometry/lattice.h"
#include "geometry/sheet.h"

namespace orime {

/// What the eye sees in a target.
struct Looks {
    int area = 0;    ///< in triangles
    int onSheet = 0; ///< the percentage of it that lies where the flat sheet or the square does
    int corners = 0;
    int notches = 0; ///< corners that point inwards; none if it is convex
    int holes = 0;
    int points = 0;     ///< corners of 45 degrees
    int tinyEdges = 0;  ///< half a cell's diagonal: easily missed
    int shortEdges = 0; ///< a cell's side or diagonal
    bool isSymmetric = false;
    bool isStrip = false;  ///< over twice as long on one diagonal as on the other
    bool isSliver = false; ///< its area is under half its perimeter: on average, no wider than a cell

    /// Whether it may be dealt at all.
    bool isPlayable() const { return area >= kLeastArea && !isSliver; }

    static constexpr int kLeastArea = kSquareTriangles / 8;
};

Looks looksOf(const Lattice& target, const Sheet& sheet = Sheet::square());

/// How much a player may want to make this shape: about 0 for a dull one, and 100 for the best.
int appealOf(const Looks& looks);

} // namespace orime
