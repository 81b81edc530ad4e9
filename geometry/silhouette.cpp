#include "geometry/silhouette.h"

#include <algorithm>
#include <map>
#include <stdexcept>

namespace orime {
namespace {

/// Positive for a left turn at b, and 0 if b is no corner.
int turnAt(Vertex a, Vertex b, Vertex c) {
    return (b.x - a.x) * (c.y - b.y) - (b.y - a.y) * (c.x - b.x);
}

/// Its least vertex is always convex, so the turn there gives the ring's sense.
bool isHole(const Polygon& ring) {
    return turnAt(ring.back(), ring[0], ring[1]) < 0;
}

Polygon cornersFromLeast(const Polygon& loop) {
    Polygon corners;
    for (std::size_t i = 0; i < loop.size(); ++i) {
        if (turnAt(loop[(i + loop.size() - 1) % loop.size()], loop[i], loop[(i + 1) % loop.size()]) != 0) {
            corners.push_back(loop[i]);
        }
    }
    std::ranges::rotate(corners, std::ranges::min_element(corners));
    return corners;
}

} // namespace

Silhouette::Silhouette(const std::vector<Edge>& boundary) {
    std::multimap<Vertex, Vertex> unwalked;
    for (const Edge& edge : boundary) {
        unwalked.emplace(edge.from, edge.to);
    }
    // Walk any edges, and cut a loop off whenever the walk meets itself. Paper is all of one piece, so its
    // rings touch without enclosing anything between them, and these loops are exactly its rings.
    Polygon walk;
    while (!unwalked.empty()) {
        if (walk.size() <= 1) {
            walk = {unwalked.begin()->first};
        }
        const auto edge = unwalked.find(walk.back());
        if (edge == unwalked.end()) {
            throw std::logic_error("a silhouette's boundary must be closed");
        }
        const Vertex next = edge->second;
        unwalked.erase(edge);
        if (const auto met = std::ranges::find(walk, next); met != walk.end()) {
            rings_.push_back(cornersFromLeast(Polygon(met, walk.end())));
            walk.erase(met, walk.end());
        }
        walk.push_back(next);
    }
    std::ranges::sort(rings_, [](const Polygon& a, const Polygon& b) {
        return isHole(a) != isHole(b) ? isHole(b) : a < b;
    });
}

int Silhouette::holes() const {
    return static_cast<int>(std::ranges::count_if(rings_, isHole));
}

} // namespace orime
