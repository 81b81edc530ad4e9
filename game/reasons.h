#pragma once

#include <vector>

#include "generator/puzzle/goal.h"
#include "generator/puzzle/reason.h"

namespace orime {

/// The shortest ways to win from one position, against which a fold that begins none of them is held.
class ShortestFinishes {
public:
    /// `known` is one of them. The rest are searched for, within the budget and up to a few hundred.
    ShortestFinishes(GoalPtr goal, PositionPtr paper, const Folds& known, const SearchLimits& limits);

    struct Explanation {
        Fold better; ///< of those that bear the reason out, the one most like the fold that was made
        std::optional<Reason> reason;
    };

    /// The fold must be legal, and begin no shortest way.
    Explanation explain(Fold fold, const SearchLimits& limits) const;

private:
    /// The part of the target that every way makes of nothing but what that fold lays on other paper.
    Lattice partBuriedBy(Fold fold) const;

    GoalPtr goal_;
    PositionPtr paper_;
    std::vector<Folds> ways_;
    bool areAll_ = true;
};

/// The part of the target that is made of the first fold's flap alone, by those folds, which win from that
/// paper. It is empty in a mode whose target is no outline to fill.
Lattice partMadeByFlap(const Goal& goal, const Position& paper, const Folds& finish);

} // namespace orime
