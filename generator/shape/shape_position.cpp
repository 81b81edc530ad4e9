#include "generator/shape/shape_position.h"

#include <mutex>
#include <utility>

#include <nlohmann/json.hpp>

#include "generator/shape/likeness.h"
#include "generator/shape/solver.h"
#include "geometry/lattice_outline.h"
#include "geometry/paper.h"

namespace orime {
namespace {

class ShapePosition final : public Position, public std::enable_shared_from_this<ShapePosition> {
public:
    explicit ShapePosition(const Lattice& target) : target_(target), region_(Lattice::sheet()) {}

    ShapePosition(std::shared_ptr<const ShapePosition> parent, Fold fold)
        : parent_(std::move(parent)),
          fold_(fold),
          target_(parent_->target_),
          region_(parent_->region_.folded(fold)) {}

    std::optional<Refusal> refusal(Fold fold) const override {
        return fold.isBehind() ? Refusal::Behind : region_.reach().refusal(fold);
    }

    PositionPtr after(Fold fold) const override {
        return std::make_shared<const ShapePosition>(shared_from_this(), fold);
    }

    bool solved() const override {
        if (region_ != target_) {
            return false;
        }
        std::call_once(confirming_, [this] { confirmed_ = paper().silhouette() == outlineOf(target_); });
        return confirmed_;
    }

    Progress progress() const override { return {percentOf(matchOf(region_, target_)), obstacle()}; }

    SearchResult shortestFinish(const SearchLimits& limits) const override {
        return shortestWay(region_, target_, limits);
    }

    Figure figure() const override { return figureOf(paper()); }

    nlohmann::json report() const override {
        const Silhouette silhouette = paper().silhouette();
        const Fraction match = matchOf(silhouette, outlineOf(target_));
        return {{"solved", match == Fraction(1)},
                {"area", toString(areaOf(silhouette))},
                {"front", toString(paper().frontArea())},
                {"iou", toString(match)},
                {"percent", percentOf(match)}};
    }

private:
    const Paper& paper() const {
        std::call_once(folding_, [this] { paper_ = parent_ ? parent_->paper().folded(fold_) : Paper(); });
        return *paper_;
    }

    Obstacle obstacle() const {
        if (region_ == target_ || region_.area() > target_.area()) {
            return Obstacle::None;
        }
        const bool isAlike = region_.area() == target_.area() &&
                             likenessOf(outlineOf(region_)) == likenessOf(outlineOf(target_));
        return isAlike ? Obstacle::WrongPlace : Obstacle::TooLittlePaper;
    }

    std::shared_ptr<const ShapePosition> parent_; ///< null for the flat sheet
    Fold fold_;
    Lattice target_;
    Lattice region_;

    mutable std::once_flag folding_;
    mutable std::optional<Paper> paper_;
    mutable std::once_flag confirming_;
    mutable bool confirmed_ = false;
};

} // namespace

PositionPtr flatShapePosition(const Lattice& target) {
    return std::make_shared<const ShapePosition>(target);
}

} // namespace orime
