#include "geometry/figure/flap.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "geometry/figure/cover.h"

namespace orime {
namespace {

Point stepPoint(Direction direction) {
    const Step step = stepOf(direction);
    return {static_cast<double>(step.x), static_cast<double>(step.y)};
}

/// As depthIn, in crease numbers, which is exact on the guide.
double linesIn(Fold fold, Point point) {
    return fold.offset() - dot(stepPoint(fold.direction), point);
}

double linesApart(Direction direction) {
    return isDiagonal(direction) ? 1 / std::numbers::sqrt2 : 1;
}

} // namespace

Point travelOf(Direction direction) {
    return stepPoint(direction) * linesApart(direction);
}

double depthIn(Fold fold, Point point) {
    return linesIn(fold, point) * linesApart(fold.direction);
}

Point footOn(Fold fold, Point point) {
    const Point step = stepPoint(fold.direction);
    return point + step * (linesIn(fold, point) / dot(step, step));
}

Point mirrored(Fold fold, Point point) {
    return footOn(fold, point) * 2 - point;
}

double creaseThrough(Direction direction, Point point) {
    return senseOf(direction) * dot(stepPoint(direction), point);
}

Ring flapPart(Fold fold, const Ring& ring) {
    Ring part;
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const Point from = ring[i];
        const Point to = ring[(i + 1) % ring.size()];
        const double fromDepth = linesIn(fold, from);
        const double toDepth = linesIn(fold, to);
        if (fromDepth >= 0) {
            part.push_back(from);
        }
        if (fromDepth * toDepth < 0) {
            const Point scaled = to * fromDepth - from * toDepth;
            part.push_back({scaled.x / (fromDepth - toDepth), scaled.y / (fromDepth - toDepth)});
        }
    }
    return part.size() >= 3 ? part : Ring();
}

Point farthestFrom(Fold fold, const Figure& figure) {
    Point farthest = footOn(fold, {});
    for (const Patch& patch : figure.patches) {
        for (const Point corner : patch.rings.front()) {
            farthest =
                std::abs(linesIn(fold, corner)) > std::abs(linesIn(fold, farthest)) ? corner : farthest;
        }
    }
    return farthest;
}

Flap::Flap(const Figure& figure, Fold made) : fold(made) {
    Figure whole;
    for (const Patch& patch : figure.patches) {
        if (Ring part = flapPart(fold, patch.rings.front()); !part.empty()) {
            whole.patches.push_back({{std::move(part)}, patch.ink, patch.placement});
        }
    }
    if (figure.scrap) {
        whole.scrap = *figure.scrap & Lattice::keptBy(fold.reversed());
    }
    lying = visiblePart(whole);
    landed = visiblePart(undersideOf(whole));
    for (Patch& patch : landed.patches) {
        Ring& ring = patch.rings.front();
        std::ranges::transform(ring, ring.begin(), [this](Point point) { return mirrored(fold, point); });
        std::ranges::reverse(ring);
        patch.placement = patch.placement.mirrored(fold);
    }
    if (landed.scrap) {
        landed.scrap = landed.scrap->mirrored(fold);
    }
}

} // namespace orime
