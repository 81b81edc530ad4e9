#include "generator/shape/solver.h"

namespace orime {
namespace {

using Clock = std::chrono::steady_clock;

struct Deepening {
    const Lattice& target;
    const SearchLimits& limits;
    Clock::time_point began = Clock::now();
    Folds way;
    bool isCutShort = false;

    bool finish(const Lattice& paper, int left) {
        if (left == 0) {
            return paper == target;
        }
        isCutShort = limits.stop.stop_requested() || (limits.budget && Clock::now() - began > *limits.budget);
        if (isCutShort || paper.area() <= target.area()) {
            return false;
        }
        const Foldable foldable(paper);
        for (const Fold fold : paper.reach().legalFolds()) {
            way.push_back(fold);
            if (finish(foldable.folded(fold), left - 1)) {
                return true;
            }
            way.pop_back();
        }
        return false;
    }
};

} // namespace

SearchResult shortestWay(const Lattice& paper, const Lattice& target, const SearchLimits& limits) {
    Deepening search{target, limits};
    for (int folds = 0; folds <= limits.maxFolds && !search.isCutShort; ++folds) {
        if (search.finish(paper, folds)) {
            return {search.way, true};
        }
    }
    return {std::nullopt, !search.isCutShort};
}

} // namespace orime
