#include "tests/support/baseline_solver.h"

#include <algorithm>
#include <unordered_map>

namespace orime::test {
namespace {

class Deepening {
public:
    explicit Deepening(const Lattice& target) : target_(target), area_(target.area()) {
        // The last crease touches the target.
        for (const Direction direction : kDirections) {
            lastFolds_.push_back(foldAt(direction, target.reach().awayFrom(direction)));
        }
    }

    bool finishes(const Lattice& paper, int folds) {
        if (folds == 0) {
            return paper == target_;
        }
        // A fold loses some area, and at most half.
        const int area = paper.area();
        if (area <= area_ || area > area_ << folds) {
            return false;
        }
        // What follows depends only on the silhouette. With one fold left, trying is cheaper than
        // remembering.
        if (folds > 1) {
            int& most = tried_[paper];
            if (most >= folds) {
                return false;
            }
            most = folds;
        }
        const Reach reach = paper.reach();
        const Foldable foldable(paper);
        const auto leadsOn = [&](Fold fold) {
            return !reach.refusal(fold) && finishes(foldable.folded(fold), folds - 1);
        };
        return folds == 1 ? std::ranges::any_of(lastFolds_, leadsOn)
                          : std::ranges::any_of(reach.legalFolds(), leadsOn);
    }

private:
    Lattice target_;
    int area_;
    Folds lastFolds_;
    std::unordered_map<Lattice, int, LatticeHash> tried_;
};

} // namespace

std::optional<int> baselinePar(const Lattice& paper, const Lattice& target, int maxFolds) {
    Deepening search(target);
    for (int folds = 0; folds <= maxFolds; ++folds) {
        if (search.finishes(paper, folds)) {
            return folds;
        }
    }
    return std::nullopt;
}

} // namespace orime::test
