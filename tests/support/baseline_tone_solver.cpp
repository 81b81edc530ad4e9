#include "tests/support/baseline_tone_solver.h"

#include <algorithm>
#include <unordered_map>
#include <vector>

namespace orime::test {
namespace {

class ToneDeepening {
public:
    explicit ToneDeepening(const TonePicture& target) : target_(target), area_(target.outline.area()) {
        for (const Direction direction : kDirections) {
            touchingFolds_.push_back(foldAt(direction, target.outline.reach().awayFrom(direction)));
        }
    }

    /// Whether exactly that many folds finish one of the papers, which share one outline.
    bool finishes(const std::vector<ToneLattice>& papers, int folds) {
        if (folds == 0) {
            return std::ranges::count(papers, target_, &ToneLattice::fromAbove) > 0;
        }
        const Lattice& outline = papers.front().outline();
        return std::ranges::any_of(creasesToTry(outline, folds), [&](Fold crease) {
            return makesOutline(outline.folded(crease), folds - 1) &&
                   finishes(onBothSides(papers, crease), folds - 1);
        });
    }

private:
    static std::vector<ToneLattice> onBothSides(const std::vector<ToneLattice>& papers, Fold crease) {
        std::vector<ToneLattice> folded;
        for (const ToneLattice& paper : papers) {
            for (const FoldSide side : kFoldSides) {
                folded.push_back(paper.folded(crease.on(side)));
            }
        }
        return folded;
    }

    /// The legal ones. The last must touch the target.
    Folds creasesToTry(const Lattice& outline, int folds) const {
        const Reach reach = outline.reach();
        Folds creases = folds == 1 ? touchingFolds_ : reach.legalFolds();
        std::erase_if(creases, [&reach](Fold crease) { return reach.refusal(crease).has_value(); });
        return creases;
    }

    bool makesOutline(const Lattice& outline, int folds) {
        if (folds == 0) {
            return outline == target_.outline;
        }
        // A fold loses some area, and at most half.
        if (outline.area() <= area_ || outline.area() > area_ << folds) {
            return false;
        }
        const auto tryEach = [&] {
            const Foldable foldable(outline);
            return std::ranges::any_of(creasesToTry(outline, folds), [&](Fold crease) {
                return makesOutline(foldable.folded(crease), folds - 1);
            });
        };
        // With one fold left, trying is cheaper than remembering.
        if (folds == 1) {
            return tryEach();
        }
        std::optional<bool>& makes = known_[folds][outline];
        if (!makes) {
            makes = tryEach();
        }
        return *makes;
    }

    TonePicture target_;
    int area_;
    Folds touchingFolds_;
    std::unordered_map<int, std::unordered_map<Lattice, std::optional<bool>, LatticeHash>>
        known_; ///< by the folds left
};

} // namespace

std::optional<int> baselinePar(const ToneLattice& paper, const TonePicture& target, int maxFolds) {
    ToneDeepening search(target);
    for (int folds = 0; folds <= maxFolds; ++folds) {
        if (search.finishes({paper}, folds)) {
            return folds;
        }
    }
    return std::nullopt;
}

} // namespace orime::test
