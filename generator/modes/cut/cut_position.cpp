#include "generator/modes/cut/cut_position.h"

#include <memory>

#include <nlohmann/json.hpp>

#include "generator/modes/cut/cut_reasons.h"
#include "generator/modes/cut/cut_solver.h"
#include "generator/puzzle/guide_goal.h"
#include "geometry/cut_lattice.h"
#include "geometry/lattice_outline.h"
#include "geometry/lazy_paper.h"

namespace orime {
namespace {

class CutPosition final : public GuidePosition, public Explainer {
public:
    explicit CutPosition(const Lattice& pattern)
        : pattern_(pattern),
          lattices_(CutLattice::flat(pattern)),
          outline_(lattices_.outline()),
          paper_(std::make_shared<const LazyPaper>(Sheet::square())) {}

    CutPosition(const CutPosition& before, Fold fold)
        : pattern_(before.pattern_),
          lattices_(before.lattices_.folded(fold)),
          outline_(lattices_.outline()),
          paper_(std::make_shared<const LazyPaper>(before.paper_, fold)) {}

    std::optional<Refusal> refusal(Fold fold) const override { return lattices_.refusal(fold); }

    PositionPtr after(Fold fold) const override { return std::make_shared<const CutPosition>(*this, fold); }

    bool solved() const override {
        const std::optional<Fold> line = cut();
        return line && paper_->confirms([&](const Paper& layers) {
            return layers.cutAndOpened(*line).silhouette() == outlineOf(pattern_);
        });
    }

    std::optional<Fold> cut() const override { return lattices_.cut(); }

    Progress progress() const override {
        const int lines = lattices_.lines();
        return {.obstacle = lines == 1 && !cut() ? Obstacle::BothKindsOnOneSide : Obstacle::None,
                .lines = lines};
    }

    SearchResult shortestFinish(const SearchLimits& limits) const override {
        return shortestWay(lattices_, limits);
    }

    std::optional<Reason> whyNoFinish(const SearchLimits& limits) const override {
        return whyNoCut(lattices_, limits.maxFolds);
    }

    const Lattice& outline() const override { return outline_; }

    Figure figure() const override { return withScrap(figureOf(paper_->get()), lattices_.lose); }

    nlohmann::json report() const override {
        return {{"solved", solved()},
                {"area", toString(areaOf(paper_->get().silhouette()))},
                {"keep", toString(Fraction(lattices_.keep.area(), kSquareTriangles))},
                {"lines", lattices_.lines()}};
    }

private:
    Lattice pattern_;
    CutLattice lattices_;
    Lattice outline_;
    std::shared_ptr<const LazyPaper> paper_;
};

} // namespace

PositionPtr flatCutPosition(const Lattice& pattern) {
    return std::make_shared<const CutPosition>(pattern);
}

} // namespace orime
