#pragma once

#include <optional>
#include <vector>

#include "generator/find/contour.h"
#include "generator/find/outline.h"
#include "geometry/lattice.h"

namespace orime {

/// How much some paper looks like an outline.
struct Resemblance {
    double likeness = 0;
    /// The outline is symmetric, and the paper is not so in the same mirror. That has lowered its likeness.
    bool isLopsided = false;
};

/// The contour of the paper's outer edge.
Contour contourOf(const Lattice& paper);

/// Tells how much paper looks like one outline. It takes a hundred times as long as a Gauge's estimate.
class Judge {
public:
    explicit Judge(const Outline& outline);

    /// Whether it is its own mirror image, as near as a hand or a trace comes to that.
    bool isSymmetric() const { return mirror_.has_value(); }

    const Landmarks& landmarks() const { return landmarks_; }

    /// Of the paper as it faces.
    Resemblance of(const Lattice& paper) const;

    /// No way that the paper can face does better than this.
    Resemblance atBest(const Lattice& paper) const;

private:
    Landmarks landmarks_;
    std::vector<Contour> turns_;      ///< by kSymmetries
    std::optional<Direction> mirror_; ///< that which its truest mirror lies across
};

} // namespace orime
