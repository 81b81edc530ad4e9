#pragma once

#include <vector>

#include "game/move.h"
#include "generator/puzzle/goal.h"

namespace orime {

/// Every fold of a log, undone ones too, under the fold that lay in the paper before it. One that was made
/// again on the same paper is one node. Immutable.
class FoldTree {
public:
    /// The node that stands for no fold. Any other comes after its parent.
    static constexpr int kFlatSheet = 0;

    struct Node {
        int parent = kFlatSheet;
        Fold fold;
        int depth = 0;       ///< how many folds are in the paper
        bool stayed = false; ///< it is in the paper at the end of the log
        PositionPtr paper;   ///< after it
    };

    /// Throws InputError, naming a move that is refused or that follows the win.
    FoldTree(const GoalPtr& goal, const Moves& log);

    int size() const { return static_cast<int>(nodes_.size()); }
    const Node& operator[](int node) const { return nodes_.at(node); }

    /// The node of each fold of the log, in order.
    const std::vector<int>& tries() const { return tries_; }

    /// The folds that are in the paper at that node.
    Folds foldsTo(int node) const;

private:
    std::vector<Node> nodes_;
    std::vector<int> tries_;
};

} // namespace orime
