#pragma once

#include <optional>
#include <vector>

#include "geometry/fold.h"
#include "geometry/fraction.h"
#include "geometry/sheet.h"
#include "geometry/silhouette.h"
#include "geometry/vertex.h"

namespace orime {

/// One uncreased piece of one of the sheet's panels. It shows its back when its placement is turned over.
struct Layer {
    Polygon outline; ///< on the board; convex and anticlockwise
    Placement placement;

    bool operator==(const Layer&) const = default;
};

/// A sheet after some folds, computed with CGAL's exact rationals. Immutable.
class Paper {
public:
    /// The sheet, front face up, after those folds. Throws InputError, naming the first that is refused.
    explicit Paper(const Sheet& sheet, const Folds& folds = {});

    std::optional<Refusal> refusal(Fold fold) const;

    /// The fold must not be refused.
    Paper folded(Fold fold) const;

    /// Each layer that the line crosses becomes two, which stay where they are.
    Paper slitAlong(Fold cut) const;

    /// What that cut leaves of each layer, laid back where it was on the flat sheet. The flap is what is
    /// lost.
    Paper cutAndOpened(Fold cut) const;

    /// From the bottom up.
    const std::vector<Layer>& layers() const { return layers_; }

    Silhouette silhouette() const;

    /// Where the front face shows from above, as a fraction of the square.
    Fraction frontArea() const;

    bool operator==(const Paper&) const = default;

private:
    Paper() = default;

    std::vector<Layer> layers_;
};

/// As a fraction of the square.
Fraction areaOf(const Polygon& polygon);
Fraction areaOf(const Silhouette& silhouette);

/// The area that both cover, over the area that either covers.
Fraction matchOf(const Silhouette& first, const Silhouette& second);

/// The two-tone match: the area where both lie and show the same face, over the area that either covers.
/// The target shows its front in those pieces of its outline, and its back in the rest.
Fraction matchOf(const Paper& paper, const Silhouette& outline, const std::vector<Silhouette>& front);

} // namespace orime
