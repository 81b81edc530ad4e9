#include "generator/search/frontier.h"

#include <algorithm>
#include <utility>

namespace orime {

Frontier::Frontier(const Lattice& paper, int leastArea, std::size_t capacity)
    : leastArea_(leastArea), capacity_(capacity), nodes_{Node{paper}} {}

void Frontier::grow(Watch& watch, const Visitor& visit) {
    const std::uint32_t first = std::exchange(rimBegin_, static_cast<std::uint32_t>(nodes_.size()));
    for (std::uint32_t parent = first; parent < rimBegin_; ++parent) {
        watch.tick();
        const Node& from = nodes_[parent];
        const Foldable foldable(from.paper);
        for (const Fold fold : from.paper.reach().legalFolds()) {
            const Node node{foldable.folded(fold), parent, fold, from.ways};
            if (node.paper.area() >= leastArea_ && !visit(node, merge(node))) {
                isWhole_ = false;
                return;
            }
        }
    }
}

bool Frontier::merge(const Node& node) {
    const auto hash = static_cast<std::uint32_t>(LatticeHash()(node.paper));
    const auto isSame = [&](HashedPlace held) { return nodes_[held.place].paper == node.paper; };
    if (const HashedPlace* known = table_.find(hash, isSame)) {
        if (known->place >= rimBegin_) {
            nodes_[known->place].ways += node.ways;
        }
        return true;
    }
    if (nodes_.size() >= capacity_) {
        isWhole_ = false;
        return false;
    }
    table_.add({hash, static_cast<std::uint32_t>(nodes_.size())});
    nodes_.push_back(node);
    return false;
}

Folds Frontier::wayTo(const Node& node) const {
    Folds folds;
    for (const Node* at = &node; at->parent != kNoParent; at = &nodes_[at->parent]) {
        folds.push_back(at->fold);
    }
    std::ranges::reverse(folds);
    return folds;
}

} // namespace orime
