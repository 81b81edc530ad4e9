#pragma once

#include <array>

#include "geometry/figure/figure.h"
#include "geometry/symmetry.h"

namespace orime {

/// Places that an outline's character hangs on: just inside its tips, and in its notches.
struct Landmarks {
    Ring tips;
    Ring notches;
};

/// The ring must run anticlockwise.
Landmarks landmarksOf(const Ring& ring);

/// An outline as the eye takes it in, without its place and size: points at equal steps, each with the way
/// that the line runs there and how much it bends.
class Contour {
public:
    static constexpr int kPoints = 64;

    /// The ring must run anticlockwise.
    explicit Contour(const Ring& ring);

    /// The same, turned or mirrored.
    Contour turned(Symmetry symmetry) const;

    /// From 0 to 1, which is for the very shape. Each point of either looks for a point of the other that is
    /// near and runs and bends alike. Those in tips and notches count most.
    friend double likenessOf(const Contour& first, const Contour& second);

private:
    using Values = std::array<float, kPoints>;

    /// The weighted mean, over its points, of how unlike each is to the best in the other.
    float missIn(const Contour& other) const;

    // An array for each measure, so that a processor compares several points at once.
    Values x_{};
    Values y_{};
    Values headingX_{};
    Values headingY_{};
    Values bend_{};
};

} // namespace orime
