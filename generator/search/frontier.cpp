#include "generator/search/frontier.h"

#include <algorithm>
#include <utility>

namespace orime {

Frontier::Frontier(const Lattice& paper, int leastArea, std::size_t capacity)
    : leastArea_(leastArea), capacity_(capacity), nodes_{Node{paper}}, table_(256) {}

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
    Slot& slot = slotFor(node.paper, hash);
    if (slot.node != 0) {
        if (slot.node >= rimBegin_) {
            nodes_[slot.node].ways += node.ways;
        }
        return true;
    }
    if (nodes_.size() >= capacity_) {
        isWhole_ = false;
        return false;
    }
    slot = {hash, static_cast<std::uint32_t>(nodes_.size())};
    nodes_.push_back(node);
    if (2 * nodes_.size() > table_.size()) {
        doubleTable();
    }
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

Frontier::Slot& Frontier::slotFor(const Lattice& paper, std::uint32_t hash) {
    for (std::size_t place = hash;; ++place) {
        Slot& slot = table_[place & (table_.size() - 1)];
        if (slot.node == 0 || (slot.hash == hash && nodes_[slot.node].paper == paper)) {
            return slot;
        }
    }
}

void Frontier::doubleTable() {
    for (const Slot slot : std::exchange(table_, std::vector<Slot>(2 * table_.size()))) {
        if (slot.node != 0) {
            slotFor(nodes_[slot.node].paper, slot.hash) = slot;
        }
    }
}

} // namespace orime
