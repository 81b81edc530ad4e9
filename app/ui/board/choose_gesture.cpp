#include <algorithm>
#include <cmath>

#include "app/render/theme.h"
#include "app/ui/board/gesture.h"
#include "geometry/figure/flap.h"

namespace orime {
namespace {

/// Waits for a click on one of the offers, and previews the one under the pointer. Beside a crease,
/// the paper on either side stands for its offer.
class Choose : public Gesture {
public:
    Choose(const Scene& scene, std::vector<Offer> offers, std::optional<Fold> crease)
        : scene_(scene), offers_(std::move(offers)), crease_(crease) {}

    void move(QPointF pixel) override {
        const auto under =
            std::ranges::find_if(offers_, [&](const Offer& offer) { return offer.place.contains(pixel); });
        hovered_ = under == offers_.end() ? std::nullopt : std::optional(under->fold);
        if (!hovered_ && crease_ && scene_.isOnPaper(pixel)) {
            hovered_ = depthIn(*crease_, scene_.view.toBoard(pixel)) > 0 ? *crease_ : crease_->reversed();
        }
    }

    bool press(QPointF pixel) override {
        move(pixel);
        return hovered_.has_value();
    }

    GestureResult release(QPointF pixel) override {
        move(pixel);
        return hovered_ ? GestureResult::folding(*hovered_) : GestureResult{};
    }

    Cue cue() const override {
        return {Cue::Stage::Choosing, hovered_ ? hovered_ : crease_, hovered_.has_value(), kPreviewTurn,
                offers_};
    }

private:
    const Scene& scene_;
    std::vector<Offer> offers_;
    std::optional<Fold> crease_;
    std::optional<Fold> hovered_;
};

/// Puts the folds in a ring round the centre, and shifts the ring to keep it on the board. Round a point,
/// each lies where its flap lands. Beside a crease each lies on its flap, like the paper that stands for it.
GestureResult offer(const Scene& scene, const Folds& folds, QPointF centre, double side, double distance,
                    std::optional<Fold> crease) {
    std::vector<Offer> offers;
    QRectF all;
    for (const Fold fold : folds) {
        const Point away = travelOf(fold.direction) * (crease ? -distance : distance);
        QRectF place(0, 0, side, side);
        place.moveCenter(centre + QPointF(away.x, -away.y));
        offers.push_back({fold, place});
        all |= place;
    }
    const QRectF& area = scene.area;
    const QPointF shift(std::max(0.0, area.left() - all.left()) + std::min(0.0, area.right() - all.right()),
                        std::max(0.0, area.top() - all.top()) + std::min(0.0, area.bottom() - all.bottom()));
    for (Offer& each : offers) {
        each.place.translate(shift);
    }
    return offers.empty()
               ? GestureResult::cancelled()
               : GestureResult::handingTo(std::make_unique<Choose>(scene, std::move(offers), crease));
}

} // namespace

GestureResult afterClick(const Scene& scene, QPointF pixel) {
    if (const auto band = scene.bandWithRingAt(pixel)) {
        return GestureResult::marking(*band);
    }
    if (const auto line = scene.lineNear(pixel)) {
        return scene.overlay.isPicking
                   ? GestureResult::folding(*line)
                   : afterCrease(scene, *line, scene.view.toScreen(footOn(*line, scene.view.toBoard(pixel))));
    }
    if (!scene.handling.hasGuide || scene.overlay.isCutting || !scene.isOnPaper(pixel)) {
        return GestureResult::cancelled();
    }
    const Point clicked = scene.view.toBoard(pixel);
    const Point crossing{std::round(clicked.x), std::round(clicked.y)};
    Folds folds;
    for (const Direction direction : kDirections) {
        if (const Fold fold = foldNear(direction, crossing); scene.allows(fold)) {
            folds.push_back(fold);
        }
    }
    constexpr double kRingRadius = 1.5 * kTouchSize; // the least at which eight buttons do not overlap
    return offer(scene, folds, scene.view.toScreen(crossing), kTouchSize, kRingRadius, std::nullopt);
}

GestureResult afterCrease(const Scene& scene, Fold crease, QPointF pixel) {
    const Fold movable = scene.withMovableSide(crease);
    if (!scene.crossesPaper(crease) || movable == scene.withMovableSide(crease.reversed())) {
        return GestureResult::folding(movable);
    }
    // Without a guide each offer shows its whole result, and needs room for it.
    const double side = scene.handling.hasGuide ? kTouchSize : 2.8 * kTouchSize;
    const double distance = scene.handling.hasGuide ? kTouchSize : side / 2 + kGap;
    return offer(scene, {crease, crease.reversed()}, pixel, side, distance, crease);
}

} // namespace orime
