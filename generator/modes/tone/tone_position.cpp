#include "generator/modes/tone/tone_position.h"

#include <memory>

#include <nlohmann/json.hpp>

#include "generator/modes/tone/picture_likeness.h"
#include "generator/modes/tone/tone_reasons.h"
#include "generator/modes/tone/tone_solver.h"
#include "generator/puzzle/guide_goal.h"
#include "geometry/lattice_outline.h"
#include "geometry/lazy_paper.h"

namespace orime {
namespace {

class TonePosition final : public GuidePosition, public Explainer {
public:
    TonePosition(const Sheet& sheet, const TonePicture& target)
        : target_(target), lattices_(sheet), paper_(std::make_shared<const LazyPaper>(sheet)) {}

    TonePosition(const TonePosition& before, Fold fold)
        : target_(before.target_),
          lattices_(before.lattices_.folded(fold)),
          paper_(std::make_shared<const LazyPaper>(before.paper_, fold)) {}

    std::optional<Refusal> refusal(Fold fold) const override {
        return lattices_.outline().reach().refusal(fold);
    }

    PositionPtr after(Fold fold) const override { return std::make_shared<const TonePosition>(*this, fold); }

    bool solved() const override {
        return lattices_.fromAbove() == target_ &&
               paper_->confirms([this](const Paper&) { return exactMatch() == Fraction(1); });
    }

    Progress progress() const override {
        return {percentOf(matchOf(lattices_.fromAbove(), target_)), obstacle()};
    }

    SearchResult shortestFinish(const SearchLimits& limits) const override {
        return shortestWay(lattices_, target_, limits);
    }

    std::optional<Reason> whyNoFinish(const SearchLimits& limits) const override {
        return whyNoPicture(lattices_, target_, limits);
    }

    const Lattice& outline() const override { return lattices_.outline(); }

    Figure figure() const override {
        return {.patches = figureOf(paper_->get()).patches, .facesMatter = true};
    }

    nlohmann::json report() const override { return paper_->report(exactMatch()); }

private:
    Fraction exactMatch() const {
        return matchOf(paper_->get(), outlineOf(target_.outline), outlinesOf(target_.front));
    }

    Obstacle obstacle() const {
        const TonePicture shown = lattices_.fromAbove();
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

    TonePicture target_;
    ToneLattice lattices_;
    std::shared_ptr<const LazyPaper> paper_;
};

} // namespace

PositionPtr flatTonePosition(const Sheet& sheet, const TonePicture& target) {
    return std::make_shared<const TonePosition>(sheet, target);
}

} // namespace orime
