#pragma once

#include <vector>

#include "generator/puzzle/goal.h"
#include "geometry/tone_lattice.h"

namespace orime {

/// What follows for a ghost from the paper as it lies.
struct Outlook {
    /// The part of the ghost where this paper can still come to lie and fill the target. Folding never makes
    /// paper span more, so it cannot be in two far places at once.
    Lattice reached;
    /// Of that, the places that alone can cover some part of the target, so that paper must lie there.
    Lattice needed;
    /// Of that, all the places that would cover a part of the target for which there is no paper yet.
    Lattice lacking;
    /// Where it is known which face the paper must show from above, and from below, if it lies there.
    TonePicture above;
    TonePicture below;
};

/// Working backwards: the target, unfolded along lines that the player guesses, from the last fold to the
/// first. Paper can finish by those folds only if it lies inside. It knows no solution. Immutable.
///
/// A pick is a Fold, which names both the line and the side: its flap is the side that did not stay. Where
/// faces matter, it is also a guess of whether the flap went behind.
class Ghost {
public:
    /// The target's outline. The goal's mode must be one that foldsToOutline().
    explicit Ghost(const Goal& goal);

    /// Makes those picks, as when they were saved. Throws InputError, naming one that is not allowed.
    static Ghost replay(const Goal& goal, const Folds& picks);

    /// The line must touch the part of the ghost that stays. The first must not cross the target either.
    bool allows(Fold pick) const;

    /// Whether that could really have been the fold before: it is allowed, the ghost has an edge to give the
    /// crease, and what stays can still fill the target.
    bool couldOpen(Fold pick) const;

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

    /// The match of the outlines if the picks were now made as folds, whether or not the rules allow them.
    int percentFor(const Position& paper) const;

    /// Every pick that could open, the one that leads to the highest match first.
    Folds openingsFor(const Position& paper) const;

    Outlook outlookFor(const Position& paper) const;

    bool operator==(const Ghost&) const = default;

private:
    const Lattice& region() const { return regions_.back(); }

    /// What the picks, made as folds, leave of that part of the ghost.
    Lattice imageOf(const Lattice& part) const;
    /// All of the ghost that they carry to that part of the target.
    Lattice sourcesOf(Lattice part) const;
    Lattice reachedBy(const Lattice& paper) const;
    void addTones(Outlook& outlook) const;

    std::optional<TonePicture> tones_; ///< of a target whose faces matter
    std::vector<Lattice> regions_;     ///< the target, then the ghost after each pick
    Folds picks_;
};

} // namespace orime
