#include "generator/shape/likeness.h"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "geometry/symmetry.h"

namespace orime {
namespace {

/// The corner of the turned outline's box that a shift takes to the origin.
Vertex leastCorner(const Silhouette& outline, Symmetry symmetry) {
    Vertex least = symmetry.turn(outline.rings().front().front());
    for (const Vertex corner : outline.rings().front()) {
        const Vertex moved = symmetry.turn(corner);
        least = {std::min(least.x, moved.x), std::min(least.y, moved.y)};
    }
    return least;
}

/// The turned edges, shifted and sorted, with a letter for each coordinate.
std::string spell(const std::vector<Polygon>& rings, Symmetry symmetry, Vertex least) {
    std::vector<std::pair<Vertex, Vertex>> edges;
    for (const Polygon& ring : rings) {
        for (std::size_t i = 0; i < ring.size(); ++i) {
            const Vertex from = symmetry.turn(ring[i]);
            const Vertex to = symmetry.turn(ring[(i + 1) % ring.size()]);
            edges.emplace_back(std::min(from, to), std::max(from, to));
        }
    }
    std::ranges::sort(edges);
    std::string letters;
    for (const auto& [from, to] : edges) {
        for (const int coordinate : {from.x - least.x, from.y - least.y, to.x - least.x, to.y - least.y}) {
            letters += static_cast<char>('A' + coordinate);
        }
    }
    return letters;
}

std::string spell(const Silhouette& outline, Symmetry symmetry) {
    return spell(outline.rings(), symmetry, leastCorner(outline, symmetry));
}

} // namespace

std::string likenessOf(const Silhouette& outline) {
    std::string least = spell(outline, kSymmetries.front());
    for (std::size_t i = 1; i < kSymmetries.size(); ++i) {
        least = std::min(least, spell(outline, kSymmetries[i]));
    }
    return least;
}

std::string likenessOf(const Silhouette& outline, const std::vector<Polygon>& drawn) {
    std::array<std::string, kSymmetries.size()> forms;
    std::ranges::transform(kSymmetries, forms.begin(), [&](Symmetry symmetry) {
        return spell(outline, symmetry) + '/' + spell(drawn, symmetry, leastCorner(outline, symmetry));
    });
    return std::ranges::min(forms);
}

bool isMirrorSymmetric(const Silhouette& outline) {
    const std::string own = spell(outline, kSymmetries.front());
    return std::ranges::any_of(kSymmetries, [&](Symmetry symmetry) {
        return symmetry.isMirror() && spell(outline, symmetry) == own;
    });
}

} // namespace orime
