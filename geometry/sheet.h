#pragma once

#include <vector>

#include "geometry/lattice.h"
#include "geometry/vertex.h"

namespace orime {

/// The flat paper from which folding on the guide starts, where it lies on the board. Immutable.
class Sheet {
public:
    /// In eighths.
    struct Rectangle {
        int left = 0;
        int bottom = 0;
        int right = 0;
        int top = 0;
    };

    /// All that the rectangles cover; they may overlap. Throws std::invalid_argument unless that is one piece
    /// of paper on the board, with no more area than the square.
    explicit Sheet(const std::vector<Rectangle>& rectangles);

    /// [0, 8] × [0, 8].
    static const Sheet& square();

    const Lattice& region() const { return region_; }

    /// The sheet in convex parts, each anticlockwise. Neighbours share a whole edge, which is a seam and no
    /// crease.
    const std::vector<Polygon>& panels() const { return panels_; }

    /// The silhouette after those folds. Throws InputError, naming the first that is refused.
    Lattice folded(const Folds& folds) const;

    bool operator==(const Sheet& other) const { return region_ == other.region_; }

private:
    Lattice region_;
    std::vector<Polygon> panels_;
};

} // namespace orime
