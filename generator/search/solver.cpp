#include "generator/search/solver.h"

#include "generator/search/endings.h"
#include "generator/search/frontier.h"
#include "generator/search/paper_block.h"

namespace orime {
namespace {

/// Meets in the middle, one fold deeper at a time: a way is a silhouette of the frontier, then an ending.
/// Whichever half grows is met as it is made, so a search that succeeds seldom builds its last level whole.
class Meeting {
public:
    Meeting(const Lattice& paper, const Lattice& target, const SearchLimits& limits, std::size_t capacity,
            std::int64_t enough)
        : watch_(limits),
          maxFolds_(limits.maxFolds),
          enough_(enough),
          frontier_(paper, target.area(), capacity),
          endings_(target, capacity) {}

    /// Throws CutShort.
    std::optional<ShortestWays> run() {
        meetRim(0);
        for (int folds = 1; folds <= maxFolds_ && !found_; ++folds) {
            if (!frontier_.isWhole()) {
                throw CutShort();
            }
            // Every fold loses area, so a target that cannot be reached empties the rim in the end.
            if (frontier_.rim().empty() || endings_.size() == 0) {
                break;
            }
            if (kChainCost * endings_.size() <= frontier_.rim().size() && endings_.hasRoom()) {
                endings_.grow(watch_, [this](std::size_t firstChain) { return meetRim(firstChain); });
            } else {
                growFrontier();
            }
        }
        return found_;
    }

private:
    /// The cheaper half grows, and a chain costs about as much as this many silhouettes.
    static constexpr std::size_t kChainCost = 3;

    bool goesOn() const { return !found_ || found_->count < enough_; }

    bool meetRim(std::size_t firstChain) {
        for (const Frontier::Node& node : frontier_.rim()) {
            if (!offer(node, firstChain)) {
                break;
            }
        }
        meetBatch(firstChain);
        return goesOn();
    }

    void growFrontier() {
        frontier_.grow(watch_, [this](const Frontier::Node& node, bool isRepeat) {
            return (isRepeat && enough_ == 1) || offer(node, 0);
        });
        meetBatch(0);
    }

    bool offer(const Frontier::Node& node, std::size_t firstChain) {
        nodes_.push_back(node);
        papers_.push_back(node.paper);
        if (nodes_.size() == PaperBlock::kSize) {
            meetBatch(firstChain);
        }
        return goesOn();
    }

    void meetBatch(std::size_t firstChain) {
        for (const Endings::Finish& finish : endings_.finishes(papers_, firstChain, watch_)) {
            const Frontier::Node& node = nodes_[finish.paper];
            if (!found_) {
                found_ = {frontier_.wayTo(node), 0};
                found_->first.insert(found_->first.end(), finish.folds.begin(), finish.folds.end());
            }
            found_->count += node.ways;
        }
        nodes_.clear();
        papers_.clear();
    }

    Watch watch_;
    int maxFolds_;
    std::int64_t enough_; ///< ways
    Frontier frontier_;
    Endings endings_;
    std::vector<Frontier::Node> nodes_; ///< the batch
    std::vector<Lattice> papers_;       ///< their papers, side by side
    std::optional<ShortestWays> found_;
};

} // namespace

SearchResult shortestWay(const Lattice& paper, const Lattice& target, const SearchLimits& limits,
                         std::size_t capacity) {
    try {
        const auto found = Meeting(paper, target, limits, capacity, 1).run();
        return {found ? std::optional(found->first) : std::nullopt, true};
    } catch (const CutShort&) {
        return {};
    }
}

std::optional<ShortestWays> shortestWays(const Lattice& paper, const Lattice& target,
                                         const SearchLimits& limits, std::int64_t enough) {
    try {
        return Meeting(paper, target, limits, kSearchCapacity, enough).run();
    } catch (const CutShort&) {
        return std::nullopt;
    }
}

} // namespace orime
