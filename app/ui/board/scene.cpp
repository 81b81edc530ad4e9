#include "app/ui/board/scene.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <stdexcept>

#include "app/render/figure_painter.h"
#include "app/render/theme.h"
#include "geometry/figure/flap.h"

namespace orime {
namespace {

/// How far past halfway the pointer must go before a snapped value changes, so that it does not flicker.
constexpr double kStickiness = 0.12;

} // namespace

Handling Handling::of(Mode mode) {
    switch (traitsOf(mode).surface) {
        case Surface::Guide:
            return {.hasGuide = true, .turnStep = 1, .margin = 1.75, .marksTarget = true};
        case Surface::Grid:
            return {.hasGuide = false, .turnStep = 2, .margin = 1, .marksTarget = false};
    }
    throw std::logic_error("no such surface");
}

bool Scene::crossesPaper(Fold fold) const {
    return position->refusal(fold) != Refusal::MissesPaper;
}

Point Scene::middleOf(Fold fold) const {
    std::optional<Box> run;
    for (const Patch& patch : paper.patches) {
        for (const Point corner : flapPart(fold, patch.rings.front())) {
            if (depthIn(fold, corner) == 0) {
                run = run.value_or(Box{corner, corner}).united({corner, corner});
            }
        }
    }
    return footOn(fold, run.value_or(paper.bounds()).centre());
}

Fold Scene::withMovableSide(Fold fold) const {
    return position->refusal(fold) == Refusal::Overhangs ? fold.reversed() : fold;
}

std::optional<Fold> Scene::gridLineNear(QPointF pixel) const {
    const double reach = std::max(0.3, kTouchSize / 2.0 / view.scale);
    if (handling.hasGuide || !view.toScreen(paper.bounds().padded(reach)).contains(pixel)) {
        return std::nullopt;
    }
    const Point point = view.toBoard(pixel);
    std::optional<Fold> nearest;
    double least = reach;
    for (const Direction direction : {Direction::E, Direction::N}) {
        const Fold line = foldNear(direction, point);
        if (const double distance = std::abs(depthIn(line, point)); distance <= least && crossesPaper(line)) {
            nearest = withMovableSide(line);
            least = distance;
        }
    }
    return nearest;
}

Direction Scene::directionOf(Point movement, std::optional<Direction> held) const {
    const double turns = std::atan2(movement.y, movement.x) / (std::numbers::pi / 4);
    if (held && std::abs(std::remainder(turns - static_cast<int>(*held), 8)) <
                    (0.5 + kStickiness) * handling.turnStep) {
        return *held;
    }
    return turned(Direction::E, qRound(turns / handling.turnStep) * handling.turnStep);
}

QPainterPath outlineOn(const Scene& scene, const Figure& silhouette) {
    QPainterPath outline;
    for (const Patch& piece : silhouette.patches) {
        outline.addPath(pathOf(piece, scene.view));
    }
    return outline;
}

Fold foldNear(Direction direction, Point point, std::optional<Fold> held) {
    const double crease = creaseThrough(direction, point);
    if (held && held->direction == direction && std::abs(crease - held->crease) < 0.5 + kStickiness) {
        return *held;
    }
    return {direction, qRound(crease)};
}

} // namespace orime
