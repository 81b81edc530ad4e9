#include "generator/tone/tone_position.h"

#include <mutex>
#include <utility>

#include <nlohmann/json.hpp>

#include "generator/tone/picture_likeness.h"
#include "generator/tone/tone_solver.h"
#include "geometry/lattice_outline.h"
#include "geometry/paper.h"

namespace orime {
namespace {

class TonePosition final : public Position, public std::enable_shared_from_this<TonePosition> {
public:
    explicit TonePosition(const Picture& target) : target_(target) {}

    TonePosition(std::shared_ptr<const TonePosition> parent, Fold fold)
        : parent_(std::move(parent)),
          fold_(fold),
          target_(parent_->target_),
          lattices_(parent_->lattices_.folded(fold)) {}

    std::optional<Refusal> refusal(Fold fold) const override {
        return lattices_.outline().reach().refusal(fold);
    }

    PositionPtr after(Fold fold) const override {
        return std::make_shared<const TonePosition>(shared_from_this(), fold);
    }

    bool solved() const override {
        if (lattices_.fromAbove() != target_) {
            return false;
        }
        std::call_once(confirming_, [this] { confirmed_ = exactMatch() == Fraction(1); });
        return confirmed_;
    }

    Progress progress() const override {
        return {percentOf(matchOf(lattices_.fromAbove(), target_)), obstacle()};
    }

    SearchResult shortestFinish(const SearchLimits& limits) const override {
        return shortestWay(lattices_, target_, limits);
    }

    Figure figure() const override { return figureOf(paper()); }

    nlohmann::json report() const override {
        const Fraction match = exactMatch();
        return {{"solved", match == Fraction(1)},
                {"area", toString(areaOf(paper().silhouette()))},
                {"front", toString(paper().frontArea())},
                {"iou", toString(match)},
                {"percent", percentOf(match)}};
    }

private:
    const Paper& paper() const {
        std::call_once(folding_, [this] { paper_ = parent_ ? parent_->paper().folded(fold_) : Paper(); });
        return *paper_;
    }

    Fraction exactMatch() const {
        return matchOf(paper(), outlineOf(target_.outline), outlinesOf(target_.front));
    }

    Obstacle obstacle() const {
        const Picture shown = lattices_.fromAbove();
        const int spare = shown.outline.area() - target_.outline.area();
        if (shown == target_ || spare > 0) {
            return Obstacle::None;
        }
        if (shown.outline == target_.outline) {
            return Obstacle::WrongFace;
        }
        return spare == 0 && likenessOf(shown) == likenessOf(target_) ? Obstacle::WrongPlace
                                                                      : Obstacle::TooLittlePaper;
    }

    std::shared_ptr<const TonePosition> parent_; ///< null for the flat sheet
    Fold fold_;
    Picture target_;
    ToneLattice lattices_;

    mutable std::once_flag folding_;
    mutable std::optional<Paper> paper_;
    mutable std::once_flag confirming_;
    mutable bool confirmed_ = false;
};

} // namespace

PositionPtr flatTonePosition(const Picture& target) {
    return std::make_shared<const TonePosition>(target);
}

} // namespace orime
