#pragma once

#include <vector>

#include "generator/puzzle/goal.h"
#include "geometry/lattice.h"

namespace orime {

/// Working backwards: the target, unfolded along lines that the player guesses, from the last fold to the
/// first. Paper can finish by those folds only if it lies inside. It knows no solution. Immutable.
///
/// A pick is a Fold, which names both the line and the side: its flap is the side that did not stay.
class Ghost {
public:
    /// The target's outline. The goal's mode must be one that foldsToOutline().
    explicit Ghost(const Goal& goal);

    /// Makes those picks, as when they were saved. Throws InputError, naming one that is not allowed.
    static Ghost replay(const Goal& goal, const Folds& picks);

    /// The line must touch the part of the ghost that stays. The first must not cross the target either.
    bool allows(Fold pick) const;

    /// The part that stays, together with its mirror image as far as the board goes. The pick must be
    /// allowed.
    Ghost after(Fold pick) const;

    /// As it was before the latest pick, if there is one.
    Ghost undone() const;

    /// In the order of picking, which is the reverse of folding.
    const Folds& picks() const { return picks_; }

    /// A silhouette for each of its pieces.
    Figure figure() const;

    bool contains(const Position& paper) const;

    bool operator==(const Ghost&) const = default;

private:
    const Lattice& region() const { return regions_.back(); }

    std::vector<Lattice> regions_; ///< the target, then the ghost after each pick
    Folds picks_;
};

} // namespace orime
