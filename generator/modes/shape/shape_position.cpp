#include "generator/modes/shape/shape_position.h"

#include <memory>

#include <nlohmann/json.hpp>

#include "generator/puzzle/guide_goal.h"
#include "generator/search/bounds.h"
#include "generator/search/likeness.h"
#include "generator/search/solver.h"
#include "geometry/lattice_outline.h"
#include "geometry/lazy_paper.h"

namespace orime {
namespace {

class ShapePosition final : public GuidePosition, public Explainer {
public:
    ShapePosition(const Sheet& sheet, const Lattice& target)
        : target_(target), region_(sheet.region()), paper_(std::make_shared<const LazyPaper>(sheet)) {}

    ShapePosition(const ShapePosition& before, Fold fold)
        : target_(before.target_),
          region_(before.region_.folded(fold)),
          paper_(std::make_shared<const LazyPaper>(before.paper_, fold)) {}

    std::optional<Refusal> refusal(Fold fold) const override {
        return fold.isBehind() ? Refusal::Behind : region_.reach().refusal(fold);
    }

    PositionPtr after(Fold fold) const override { return std::make_shared<const ShapePosition>(*this, fold); }

    bool solved() const override {
        return region_ == target_ && paper_->confirms([this](const Paper& layers) {
            return layers.silhouette() == outlineOf(target_);
        });
    }

    Progress progress() const override { return {percentOf(matchOf(region_, target_)), obstacle()}; }

    SearchResult shortestFinish(const SearchLimits& limits) const override {
        return shortestWay(region_, target_, limits);
    }

    std::optional<Reason> whyNoFinish(const SearchLimits& limits) const override {
        return whyOutOfBounds(region_, target_, limits.maxFolds);
    }

    const Lattice& outline() const override { return region_; }

    Figure figure() const override { return figureOf(paper_->get()); }

    nlohmann::json report() const override {
        return paper_->report(matchOf(paper_->get().silhouette(), outlineOf(target_)));
    }

private:
    Obstacle obstacle() const {
        if (region_ == target_ || region_.area() > target_.area()) {
            return Obstacle::None;
        }
        const bool isAlike = region_.area() == target_.area() &&
                             likenessOf(outlineOf(region_)) == likenessOf(outlineOf(target_));
        return isAlike ? Obstacle::WrongPlace : Obstacle::TooLittlePaper;
    }

    Lattice target_;
    Lattice region_;
    std::shared_ptr<const LazyPaper> paper_;
};

} // namespace

PositionPtr flatShapePosition(const Sheet& sheet, const Lattice& target) {
    return std::make_shared<const ShapePosition>(sheet, target);
}

} // namespace orime
