#include "game/fold_tree.h"

#include <map>

#include "game/attempt.h"

namespace orime {

FoldTree::FoldTree(const GoalPtr& goal, const Moves& log) : nodes_{{.stayed = true, .paper = goal->start()}} {
    Attempt::replay(goal, log);
    std::map<std::pair<int, Fold>, int> children;
    int at = kFlatSheet;
    for (const Move move : log) {
        if (move.kind == Move::Kind::Fold) {
            const auto [child, isNew] = children.try_emplace({at, move.fold}, size());
            if (isNew) {
                nodes_.push_back(
                    {at, move.fold, nodes_[at].depth + 1, false, nodes_[at].paper->after(move.fold)});
            }
            at = tries_.emplace_back(child->second);
        } else if (move == Move::undo()) {
            at = nodes_[at].parent;
        } else if (move == Move::reset()) {
            at = kFlatSheet;
        }
    }
    for (; at != kFlatSheet; at = nodes_[at].parent) {
        nodes_[at].stayed = true;
    }
}

Folds FoldTree::foldsTo(int node) const {
    Folds folds(nodes_.at(node).depth);
    for (; node != kFlatSheet; node = nodes_[node].parent) {
        folds[nodes_[node].depth - 1] = nodes_[node].fold;
    }
    return folds;
}

} // namespace orime
