#pragma once

#include <array>
#include <cstdint>
#include <map>

#include "generator/find/centred.h"
#include "generator/find/contour.h"
#include "generator/find/outline.h"
#include "generator/find/ring_tools.h"
#include "geometry/symmetry.h"

namespace orime {

/// Whether the outline may be made larger or smaller to suit the paper.
enum class Sizing : std::uint8_t { AsDrawn, Any };

/// An outline laid on folded paper as well as it goes.
struct Fit {
    Pose pose;      ///< takes the outline onto the paper
    Fraction match; ///< the area that both cover, over the area that either covers
};

/// Tells how near paper comes to one outline, whichever way the paper is turned and wherever it lies.
class Gauge {
public:
    /// Each landmark lowers the estimates of paper that misses it.
    Gauge(const Outline& outline, Sizing sizing, const Landmarks& landmarks = {});

    /// Of the outline as it was drawn, in triangles.
    double area() const { return area_; }

    /// The match with the centroids together, roughly, in under a microsecond. It is 1 for the very shape.
    double estimate(const Centred& paper);

    /// Those folds of the square, turned so that the paper faces the way in which it matches best.
    Folds faced(const Folds& folds) const;

    /// Nudges the outline about for as long as the match rises. It takes a thousand times as long as an
    /// estimate.
    Fit fit(const Lattice& paper) const;

private:
    /// The outline is shifted by quarters of a cell, and a centred paper's centroid is up to two of them out.
    static constexpr int kShiftsInCell = 4;
    static constexpr int kShifts = kShiftsInCell / 2 + 1;

    /// How much of each triangle the outline covers, in thirds, as two binary digits.
    struct Stencil {
        Lattice twos;
        Lattice ones;
        Lattice tips;      ///< the triangles of the landmarks that paper should cover
        Lattice notches;   ///< and of those that it should not
        double perTip = 0; ///< what missing one of them costs
        double perNotch = 0;
    };

    /// The outline at one size and turn.
    struct Stencils {
        Point toCentre; ///< the shift that takes its centroid to the board's centre
        std::array<std::array<Stencil, kShifts>, kShifts> shifted;
    };

    struct Size {
        double area = 0;
        std::array<Stencils, kSymmetries.size()> turns;
    };

    /// The step on a ladder of sizes that is nearest to that area. At step 0 the outline is as it was drawn.
    int stepFor(int paperArea) const;
    const Size& sizeAt(int step);
    Stencils stencilsOf(double scale, Symmetry symmetry) const;

    Pose firstPoseOn(const Lattice& paper) const;
    Pose nudged(Pose pose, const Lattice& paper) const;
    Fraction matchAt(const Pose& pose, const Lattice& paper, int steps) const;

    /// The outline is kept with the corner of its box at the origin. So one that was drawn on the guide is on
    /// it again after a shift by quarters.
    Point origin_;
    Ring corners_;
    Landmarks landmarks_;
    Point centroid_;
    double area_;
    Sizing sizing_;
    int lastStep_ = 0; ///< at which it is as large as the board
    std::map<int, Size> sizes_;
};

} // namespace orime
