#include "generator/tone/tone_solver.h"

#include "generator/shape/endings.h"
#include "generator/shape/solver.h"

namespace orime {
namespace {

/// Lists every sequence of creases that makes the outline, and tries each choice of sides.
class PictureSearch {
public:
    PictureSearch(const ToneLattice& paper, const Picture& target, const SearchLimits& limits)
        : watch_(limits), paper_(paper), target_(target), endings_(target.outline, kSearchCapacity) {}

    std::optional<Folds> run(int maxFolds) {
        int opening = 0;
        for (int folds = 0; folds <= maxFolds && !found_; ++folds) {
            if (folds % 2 == 1 && endings_.hasRoom()) {
                endings_.grow(watch_, [](std::size_t) { return true; });
            } else if (folds > 0) {
                ++opening;
            }
            isAnyOpen_ = false;
            Folds creases;
            open(paper_.outline(), opening, creases);
            meet();
            if (!isAnyOpen_) {
                break;
            }
        }
        return found_;
    }

private:
    void open(const Lattice& outline, int folds, Folds& creases) {
        watch_.tick();
        if (found_ || outline.area() < target_.outline.area()) {
            return;
        }
        if (folds == 0) {
            isAnyOpen_ = true;
            outlines_.push_back(outline);
            openings_.push_back(creases);
            if (outlines_.size() == 256) {
                meet();
            }
            return;
        }
        for (const Fold fold : outline.reach().legalFolds()) {
            creases.push_back(fold);
            open(outline.folded(fold), folds - 1, creases);
            creases.pop_back();
        }
    }

    void meet() {
        for (const Endings::Finish& finish : endings_.finishes(outlines_, 0, watch_)) {
            watch_.tick();
            Folds folds = openings_[finish.paper];
            folds.insert(folds.end(), finish.folds.begin(), finish.folds.end());
            if (!found_ && chooseSides(paper_, folds, 0)) {
                found_ = folds;
            }
        }
        outlines_.clear();
        openings_.clear();
    }

    bool chooseSides(const ToneLattice& paper, Folds& folds, std::size_t next) const {
        if (next == folds.size()) {
            return paper.fromAbove() == target_;
        }
        for (const FoldSide side : kFoldSides) {
            folds[next].side = side;
            if (chooseSides(paper.folded(folds[next]), folds, next + 1)) {
                return true;
            }
        }
        return false;
    }

    Watch watch_;
    ToneLattice paper_;
    Picture target_;
    Endings endings_;
    std::vector<Lattice> outlines_;
    std::vector<Folds> openings_;
    bool isAnyOpen_ = false;
    std::optional<Folds> found_;
};

} // namespace

SearchResult shortestWay(const ToneLattice& paper, const Picture& target, const SearchLimits& limits) {
    try {
        return {PictureSearch(paper, target, limits).run(limits.maxFolds), true};
    } catch (const CutShort&) {
        return {};
    }
}

} // namespace orime
