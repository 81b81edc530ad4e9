#include "generator/modes/cut/cut_solver.h"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <deque>
#include <functional>
#include <vector>

#include <queue>

#include "generator/modes/cut/cut_moves.h"
#include "generator/search/open_table.h"
#include "generator/search/watch.h"

// A* among papers in their plain form. A fold at most halves the edges that must come together, which bounds
// the folds that are left. Every fold loses area, so the search ends even where there is no way.

namespace orime {
namespace {

class CutSearch {
public:
    CutSearch(const SearchLimits& limits, std::size_t capacity)
        : maxFolds_(limits.maxFolds), capacity_(capacity), watch_(limits) {}

    SearchResult from(const CutLattice& start) {
        try {
            offer(start, 0, 0);
            while (!open_.empty()) {
                const Open next = open_.top();
                open_.pop();
                if (next.foldsLeft == 0) {
                    return {wayTo(next.place, start), true};
                }
                if (next.folds > nodes_[next.place].folds) {
                    continue; // a shorter way there has been found since
                }
                for (const CutMove& move : bestMovesOf(nodes_[next.place].form)) {
                    offer(move.paper, next.place, next.folds + 1);
                }
            }
            return {std::nullopt, true};
        } catch (const CutShort&) {
            return {};
        }
    }

private:
    struct Node {
        CutLattice form;
        std::uint32_t parent = 0;
        int folds = 0;
    };

    /// The least comes first.
    struct Open {
        int foldsInAll = 0; ///< at least
        int foldsLeft = 0;  ///< at least
        int area = 0;
        std::uint32_t place = 0;
        int folds = 0;

        auto operator<=>(const Open&) const = default;
    };

    void offer(const CutLattice& paper, std::uint32_t parent, int folds) {
        watch_.tick();
        const Folds edges = paper.edges();
        const int foldsLeft =
            edges.size() > 1 ? static_cast<int>(std::bit_width(edges.size() - 1)) : (paper.cut() ? 0 : 1);
        if (foldsLeft > maxFolds_ - folds || mixesSlopes(edges)) {
            return;
        }
        const Node node{plainFormOf(paper), parent, folds};
        const auto hash =
            static_cast<std::uint32_t>(LatticeHash()(node.form.keep) + 3 * LatticeHash()(node.form.lose));
        const HashedPlace* known =
            table_.find(hash, [&](HashedPlace entry) { return nodes_[entry.place].form == node.form; });
        const std::uint32_t place =
            known != nullptr ? known->place : static_cast<std::uint32_t>(nodes_.size());
        if (known == nullptr) {
            if (nodes_.size() == capacity_) {
                throw CutShort();
            }
            nodes_.push_back(node);
            table_.add({hash, place});
        } else if (folds < nodes_[place].folds) {
            nodes_[place] = node;
        } else {
            return;
        }
        open_.push({folds + foldsLeft, foldsLeft, paper.outline().area(), place, folds});
    }

    /// Follows the forms that lead there, on the paper as it really lies.
    Folds wayTo(std::uint32_t place, CutLattice paper) const {
        std::vector<std::uint32_t> places;
        for (; place != 0; place = nodes_[place].parent) {
            places.push_back(place);
        }
        Folds way;
        for (; !places.empty(); places.pop_back()) {
            const std::vector<CutMove> moves = movesOf(paper);
            const CutMove& move =
                *std::ranges::find(moves, nodes_[places.back()].form,
                                   [](const CutMove& each) { return plainFormOf(each.paper); });
            way.push_back(move.fold);
            paper = move.paper;
        }
        return way;
    }

    int maxFolds_;
    std::size_t capacity_;
    Watch watch_;
    std::deque<Node> nodes_;
    OpenTable<HashedPlace> table_;
    std::priority_queue<Open, std::vector<Open>, std::greater<>> open_;
};

} // namespace

SearchResult shortestWay(const CutLattice& paper, const SearchLimits& limits, std::size_t capacity) {
    return CutSearch(limits, capacity).from(paper);
}

} // namespace orime
