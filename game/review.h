#pragma once

#include <map>
#include <memory>

#include "game/fold_tree.h"
#include "game/hint.h"
#include "game/reasons.h"
#include "generator/puzzle/puzzle.h"

namespace orime {

/// The cost that stands for two folds over par or more, or for no way at all.
inline constexpr int kMostCost = 2;

/// What the review knows of one fold.
struct Finding {
    /// The folds in the paper, plus the fewest further ones that win, less par. Nothing if a search was cut
    /// short.
    std::optional<int> cost;
    std::optional<Fold> better; ///< one that would have kept the cost, where it rose
    std::optional<Reason> reason;
};

/// Judges the folds of a tree, in any order, and searches from no paper twice. The limits hold for each
/// search, and their `maxFolds` is not used. For one thread at a time.
class Reviewer {
public:
    /// Par is searched for if the puzzle lacks it.
    Reviewer(Puzzle puzzle, std::shared_ptr<const FoldTree> tree);

    /// The cost and a better fold, which take one search for each fold on the way there.
    Finding judge(int node, const SearchLimits& limits = {});

    /// With the reason too, and the better fold that suits it. Where the cost rose, this takes many searches.
    Finding explain(int node, const SearchLimits& limits = {});

    /// The fold that put par out of reach: one that stayed, or else the first that was taken back.
    std::optional<int> slip(const SearchLimits& limits = {});

private:
    struct Standing {
        std::optional<int> cost;
        Folds finish; ///< a shortest, if the cost is under kMostCost
    };

    const Standing& standingOf(int node, const SearchLimits& limits);
    Standing ofFlatSheet(const SearchLimits& limits) const;
    Standing search(int node, const SearchLimits& limits);

    Puzzle puzzle_;
    std::shared_ptr<const FoldTree> tree_;
    std::map<int, Standing> standings_;
    std::map<int, ShortestFinishes> finishes_;
};

/// What can be proven of a hint.
struct HintReason {
    /// Of a hint to undo: what is wrong with the earliest fold that it takes back.
    std::optional<Reason> against;
    /// Of a fold to make: the part of the target that its flap becomes, if any.
    Lattice becomes;
    int foldsAfter = 0; ///< the fewest that win after that fold, if they were found
};

/// For a hint that was given with those folds in the paper.
HintReason explainHint(const Puzzle& puzzle, const Folds& made, const Hint& hint,
                       const SearchLimits& limits = {});

} // namespace orime
