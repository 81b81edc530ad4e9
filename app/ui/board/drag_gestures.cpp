#include <algorithm>

#include <QLineF>

#include "app/ui/board/gesture.h"
#include "geometry/figure/flap.h"

namespace orime {
namespace {

/// A press, a drag and a release. Dragging back to the press cancels it, and with no drag it is a click.
class Drag : public Gesture {
public:
    Drag(const Scene& scene, QPointF pixel) : scene_(scene), press_(pixel) {}

    void move(QPointF pixel) override {
        distance_ = QLineF(press_, pixel).length();
        const bool isAway = distance_ >= kDragThreshold;
        hasDragged_ = hasDragged_ || isAway;
        crease_ = isAway ? creaseFor(scene_.view.toBoard(press_), scene_.view.toBoard(pixel)) : std::nullopt;
    }

    GestureResult release(QPointF pixel) override {
        move(pixel);
        if (crease_) {
            return finish(*crease_);
        }
        return hasDragged_ ? GestureResult::cancelled() : afterClick(scene_, press_);
    }

protected:
    virtual std::optional<Fold> creaseFor(Point from, Point to) const = 0;
    virtual GestureResult finish(Fold crease) const = 0;

    std::optional<Direction> heldDirection(int turns) const {
        return crease_ ? std::optional(turned(crease_->direction, turns)) : std::nullopt;
    }

    const Scene& scene_;
    QPointF press_;
    double distance_ = 0;
    bool hasDragged_ = false;
    std::optional<Fold> crease_;
};

class Pull : public Drag {
public:
    Pull(const Scene& scene, QPointF pixel, Point grip) : Drag(scene, pixel), grip_(grip) {}

    Cue cue() const override {
        if (!hasDragged_) {
            return {Cue::Stage::Idle, scene_.lineNear(press_), true};
        }
        constexpr double kPixelsToTurn = 70;
        return {Cue::Stage::Pulling, crease_, true, kPreviewTurn * std::min(1.0, distance_ / kPixelsToTurn)};
    }

protected:
    std::optional<Fold> creaseFor(Point from, Point to) const override {
        const Fold halfway =
            foldNear(scene_.directionOf(to - from, heldDirection(0)), (grip_ + to) * 0.5, crease_);
        const Fold further{halfway.direction, halfway.crease + senseOf(halfway.direction)};
        if (scene_.crossesPaper(halfway) || !scene_.crossesPaper(further)) {
            return halfway;
        }
        // A short pull from an edge has the edge itself halfway. It means the smallest flap, or nothing yet.
        constexpr double kLeastPull = 20;
        return distance_ >= kLeastPull ? std::optional(further) : std::nullopt;
    }

    GestureResult finish(Fold crease) const override { return GestureResult::folding(crease); }

private:
    Point grip_;
};

class Draw : public Drag {
public:
    using Drag::Drag;

    Cue cue() const override { return {Cue::Stage::Drawing, crease_}; }

protected:
    std::optional<Fold> creaseFor(Point from, Point to) const override {
        constexpr int kRightAngle = 2;
        const Direction along = scene_.directionOf(to - from, heldDirection(-kRightAngle));
        return foldNear(turned(along, kRightAngle), (from + to) * 0.5, crease_);
    }

    GestureResult finish(Fold crease) const override {
        return afterCrease(scene_, crease, scene_.view.toScreen(scene_.middleOf(crease)));
    }
};

} // namespace

std::unique_ptr<Gesture> startPull(const Scene& scene, QPointF pixel, Point grip) {
    return std::make_unique<Pull>(scene, pixel, grip);
}

std::unique_ptr<Gesture> startDraw(const Scene& scene, QPointF pixel) {
    return std::make_unique<Draw>(scene, pixel);
}

} // namespace orime
