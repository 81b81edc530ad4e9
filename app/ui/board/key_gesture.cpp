#include <algorithm>
#include <cmath>

#include "app/ui/board/gesture.h"
#include "app/ui/common/actions.h"
#include "geometry/figure/flap.h"

namespace orime {
namespace {

std::optional<Direction> arrowOf(int key) {
    switch (key) {
        case Qt::Key_Right:
            return Direction::E;
        case Qt::Key_Up:
            return Direction::N;
        case Qt::Key_Left:
            return Direction::W;
        case Qt::Key_Down:
            return Direction::S;
        default:
            return std::nullopt;
    }
}

/// The crease across the middle of the paper, in that direction or else in the next clockwise that has one.
std::optional<Fold> middleFold(const Scene& scene, Direction direction) {
    const Point centre = scene.held().bounds().centre();
    for (int turns = 0; turns < std::ssize(kDirections); turns += scene.handling.turnStep) {
        std::optional<Fold> best;
        for (const Fold fold : boardFolds()) {
            if (fold.direction == turned(direction, -turns) &&
                (scene.overlay.isPicking ? scene.allows(fold) : scene.crossesPaper(fold)) &&
                (!best || std::abs(depthIn(fold, centre)) < std::abs(depthIn(*best, centre)))) {
                best = fold;
            }
        }
        if (best) {
            return best;
        }
    }
    return std::nullopt;
}

class Keys : public Gesture {
public:
    Keys(const Scene& scene, Fold fold) : scene_(scene), fold_(fold) {}

    std::optional<GestureResult> key(int key) override {
        if (Actions::isKeyOf(Command::MakeFold, key)) {
            return GestureResult::folding(scene_.withMovableSide(fold_));
        }
        if (const bool onFlap = Actions::isKeyOf(Command::MarkFlapSide, key);
            scene_.overlay.offersMarks && (onFlap || Actions::isKeyOf(Command::MarkOtherSide, key))) {
            return GestureResult{.marked = bandBeside(onFlap)};
        }
        if (const auto arrow = arrowOf(key)) {
            steer(*arrow);
        } else if (Actions::isKeyOf(Command::TurnCrease, key)) {
            fold_ = middleFold(scene_, turned(fold_.direction, -scene_.handling.turnStep)).value_or(fold_);
        } else if (Actions::isKeyOf(Command::SwapSides, key)) {
            fold_ = fold_.reversed();
        } else {
            return std::nullopt;
        }
        return GestureResult{};
    }

    Cue cue() const override { return {Cue::Stage::Keys, scene_.withMovableSide(fold_), true}; }

private:
    RowOrColumn bandBeside(bool onFlap) const {
        const Fold fold = scene_.withMovableSide(fold_);
        const bool isBelowCrease = onFlap == (senseOf(fold.direction) > 0);
        return {.isRow = stepOf(fold.direction).y != 0, .index = fold.crease - (isBelowCrease ? 1 : 0)};
    }

    /// An arrow across the crease slides it. One along the crease starts again in its own direction.
    void steer(Direction arrow) {
        const int slide = qRound(creaseThrough(fold_.direction, travelOf(arrow)));
        if (slide == 0) {
            fold_ = middleFold(scene_, arrow).value_or(fold_);
            return;
        }
        // A ghost's first lines only touch the target, so the next one may be on its far side.
        constexpr int kMostLines = 2 * (kBoardMax - kBoardMin);
        for (int lines = 1; lines <= kMostLines; ++lines) {
            if (const Fold slid{fold_.direction, fold_.crease + lines * slide}; scene_.crossesPaper(slid)) {
                fold_ = slid;
                return;
            }
        }
    }

    const Scene& scene_;
    Fold fold_;
};

class Exploring : public Gesture {
public:
    explicit Exploring(const Box& extent)
        : first_{std::floor(extent.min.x), std::floor(extent.min.y)},
          last_{std::ceil(extent.max.x) - 1, std::ceil(extent.max.y) - 1},
          corner_{first_.x, last_.y} {}

    std::optional<GestureResult> key(int key) override {
        const auto arrow = arrowOf(key);
        if (!arrow) {
            return Actions::isKeyOf(Command::Explore, key) ? std::optional(GestureResult::cancelled())
                                                           : std::nullopt;
        }
        const Step step = stepOf(*arrow);
        corner_ = {std::clamp(corner_.x + step.x, first_.x, last_.x),
                   std::clamp(corner_.y + step.y, first_.y, last_.y)};
        return GestureResult{};
    }

    Cue cue() const override {
        return {.stage = Cue::Stage::Exploring, .cell = Box{corner_, corner_ + Point{1, 1}}};
    }

private:
    // Cells, by their bottom left corners.
    Point first_;
    Point last_;
    Point corner_;
};

} // namespace

std::unique_ptr<Gesture> startExploring(const Box& extent) {
    return std::make_unique<Exploring>(extent);
}

std::unique_ptr<Gesture> startKeys(const Scene& scene, int key) {
    const auto direction = Actions::isKeyOf(Command::TurnCrease, key) ? Direction::E : arrowOf(key);
    const auto fold = direction ? middleFold(scene, *direction) : std::nullopt;
    return fold ? std::make_unique<Keys>(scene, *fold) : nullptr;
}

} // namespace orime
