#include "app/ui/board/scene.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numbers>
#include <ranges>
#include <stdexcept>

#include "app/render/figure_painter.h"
#include "app/render/theme.h"
#include "app/ui/board/guide.h"
#include "generator/modes/registry.h"
#include "geometry/figure/flap.h"
#include "geometry/figure/seams.h"

namespace orime {
namespace {

/// How far past halfway the pointer must go before a snapped value changes, so that it does not flicker.
constexpr double kStickiness = 0.12;
/// From the paper's edge to the rings that mark its rows and columns, in pixels.
constexpr double kRingDistance = 24;

/// More would crowd the ghost. Any other is opened by a pull, or from a point on it.
constexpr int kInnerLinesToClick = 2;

struct Segment {
    Point from;
    Point to;
    Point nearestTo(Point point) const { return nearestOnEdge(point, from, to); }
    double distanceTo(Point point) const { return distanceToEdge(point, from, to); }
};

std::vector<Segment> edgesOf(const Figure& figure) {
    std::vector<Segment> edges;
    for (const Patch& patch : figure.patches) {
        for (const auto& [from, to] : sidesOf(patch)) {
            edges.push_back({from, to});
        }
    }
    return edges;
}

std::optional<Segment> edgeNear(const Figure& figure, Point point, double reach) {
    std::optional<Segment> nearest;
    for (const Segment& edge : edgesOf(figure)) {
        if (const double distance = edge.distanceTo(point); distance <= reach) {
            nearest = edge;
            reach = distance;
        }
    }
    return nearest;
}

/// The fold that opens the ghost outwards, over that edge of it.
Fold openingOver(const Segment& edge, const Scene& scene) {
    const Point middle = (edge.from + edge.to) * 0.5;
    const Direction across = turned(scene.directionOf(edge.to - edge.from, std::nullopt), 2);
    const bool leadsInside = scene.ghost.covers(middle + travelOf(across) * 0.1);
    return foldNear(leadsInside ? turned(across, 4) : across, middle);
}

} // namespace

Handling Handling::of(Mode mode) {
    switch (traitsOf(mode).surface) {
        case Surface::Guide:
            return {.hasGuide = true,
                    .turnStep = 1,
                    .margin = 16,
                    .marksTarget = traitsOf(mode).foldsToOutline(),
                    .foldsBehind = traitsOf(mode).foldsBehind};
        case Surface::Grid:
            return {.hasGuide = false, .turnStep = 2, .margin = 28, .marksTarget = false};
    }
    throw std::logic_error("no such surface");
}

std::optional<Point> Scene::gripNear(QPointF pixel, double reach) const {
    const Point point = view.toBoard(pixel);
    if (held().covers(point)) {
        return point;
    }
    const std::optional<Segment> edge = edgeNear(held(), point, reach / view.scale);
    return edge ? std::optional(edge->nearestTo(point)) : std::nullopt;
}

std::optional<Refusal> Scene::refusal(Fold fold) const {
    const std::optional<Refusal> refused = position->refusal(fold);
    return overlay.isCutting && refused != Refusal::MissesPaper ? std::nullopt : refused;
}

bool Scene::allows(Fold fold) const {
    return overlay.isPicking ? overlay.ghost->couldOpen(fold.reversed()) : !refusal(fold);
}

bool Scene::crossesPaper(Fold fold) const {
    if (overlay.isPicking) {
        return allows(fold) || allows(fold.reversed());
    }
    return position->refusal(fold) != Refusal::MissesPaper;
}

std::optional<Box> Scene::runOf(Fold fold) const {
    std::optional<Box> run;
    for (const Patch& patch : held().patches) {
        // Most of a grid's cells lie clear of the crease, and are not worth cutting.
        const auto [least, most] =
            std::ranges::minmax(patch.rings.front(), {}, std::bind_front(depthIn, fold));
        if (depthIn(fold, least) > 0 || depthIn(fold, most) < 0) {
            continue;
        }
        for (const Point corner : flapPart(fold, patch.rings.front())) {
            if (depthIn(fold, corner) == 0) {
                run = run.value_or(Box{corner, corner}).united({corner, corner});
            }
        }
    }
    return run;
}

Point Scene::middleOf(Fold fold) const {
    return footOn(fold, runOf(fold).value_or(held().bounds()).centre());
}

Fold Scene::withMovableSide(Fold fold) const {
    const bool isStuck = overlay.isPicking ? !allows(fold) && allows(fold.reversed())
                                           : position->refusal(fold) == Refusal::Overhangs;
    return isStuck ? fold.reversed() : fold;
}

std::optional<Fold> Scene::lineNear(QPointF pixel) const {
    if (overlay.isPicking) {
        return ghostEdgeNear(pixel);
    }
    return handling.hasGuide || bandWithRingAt(pixel) ? std::nullopt : gridLineNear(pixel);
}

QPointF Scene::ringOf(RowOrColumn band) const {
    const Point corner = paper.bounds().max;
    return band.isRow ? view.toScreen(Point{corner.x, band.index + 0.5}) + QPointF(kRingDistance, 0)
                      : view.toScreen(Point{band.index + 0.5, corner.y}) - QPointF(0, kRingDistance);
}

std::vector<RowOrColumn> Scene::bands() const {
    std::vector<RowOrColumn> all;
    const auto [min, max] = paper.bounds();
    for (int row = qRound(min.y); overlay.offersMarks && row < max.y; ++row) {
        all.push_back({.isRow = true, .index = row});
    }
    for (int column = qRound(min.x); overlay.offersMarks && column < max.x; ++column) {
        all.push_back({.isRow = false, .index = column});
    }
    return all;
}

std::optional<RowOrColumn> Scene::bandWithRingAt(QPointF pixel) const {
    for (const RowOrColumn band : bands()) {
        if (QLineF(ringOf(band), pixel).length() <= std::min<double>(kTouchSize, view.scale) / 2) {
            return band;
        }
    }
    return std::nullopt;
}

std::optional<Fold> Scene::ghostEdgeNear(QPointF pixel) const {
    const std::optional<Segment> edge = edgeNear(ghost, view.toBoard(pixel), kFingerReach / view.scale);
    if (edge) {
        return openingOver(*edge, *this);
    }
    for (const Fold inner : innerLines | std::views::take(kInnerLinesToClick)) {
        const QLineF line = lineOf(*this, inner);
        if (distanceToEdge(view.toBoard(pixel), view.toBoard(line.p1()), view.toBoard(line.p2())) <=
            kPointerReach / view.scale) {
            return inner;
        }
    }
    return std::nullopt;
}

std::multimap<Fold, QLineF> Scene::linesThatOpen() const {
    std::multimap<Fold, QLineF> lines;
    for (const Segment& edge : edgesOf(ghost)) {
        if (const Fold opening = openingOver(edge, *this); allows(opening)) {
            lines.emplace(opening, QLineF(view.toScreen(edge.from), view.toScreen(edge.to)));
        }
    }
    for (const Fold inner : innerLines | std::views::take(kInnerLinesToClick)) {
        lines.emplace(inner, lineOf(*this, inner));
    }
    return lines;
}

void Scene::refreshGhost() {
    ghost = overlay.ghost ? overlay.ghost->figure() : Figure();
    innerLines.clear();
    if (!overlay.isPicking) {
        return;
    }
    Folds marked;
    std::ranges::copy(linesThatOpen() | std::views::keys, std::back_inserter(marked));
    for (const Fold pick : overlay.ghost->openingsFor(*position)) {
        if (std::ranges::count(marked, pick) + std::ranges::count(marked, pick.reversed()) == 0) {
            innerLines.push_back(marked.emplace_back(pick.reversed()));
        }
    }
}

std::optional<Fold> Scene::gridLineNear(QPointF pixel) const {
    const double reach = std::max(0.3, kTouchSize / 2.0 / view.scale);
    if (!view.toScreen(paper.bounds().padded(reach)).contains(pixel)) {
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

Direction Scene::directionOf(Point movement, std::optional<Direction> kept) const {
    const double turns = std::atan2(movement.y, movement.x) / (std::numbers::pi / 4);
    if (kept && std::abs(std::remainder(turns - static_cast<int>(*kept), 8)) <
                    (0.5 + kStickiness) * handling.turnStep) {
        return *kept;
    }
    return turned(Direction::E, qRound(turns / handling.turnStep) * handling.turnStep);
}

QPainterPath outlineOn(const Scene& scene, const Figure& silhouette) {
    QPainterPath outline;
    for (const Patch& piece : silhouette.patches) {
        if (!isTone(piece.ink)) {
            outline.addPath(pathOf(piece, scene.view));
        }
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
