#include "generator/search/likeness.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "geometry/symmetry.h"

namespace orime {
namespace {

/// The turned outline's edges, shifted against the axes and sorted, with a letter for each coordinate.
std::string spell(const Silhouette& outline, Symmetry symmetry) {
    std::vector<std::pair<Vertex, Vertex>> edges;
    Vertex least = symmetry.turn(outline.rings().front().front());
    for (const Polygon& ring : outline.rings()) {
        for (std::size_t i = 0; i < ring.size(); ++i) {
            const Vertex from = symmetry.turn(ring[i]);
            const Vertex to = symmetry.turn(ring[(i + 1) % ring.size()]);
            edges.emplace_back(std::min(from, to), std::max(from, to));
            least = {std::min(least.x, from.x), std::min(least.y, from.y)};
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

} // namespace

std::string likenessOf(const Silhouette& outline) {
    std::string least = spell(outline, kSymmetries.front());
    for (std::size_t i = 1; i < kSymmetries.size(); ++i) {
        least = std::min(least, spell(outline, kSymmetries[i]));
    }
    return least;
}

bool isMirrorSymmetric(const Silhouette& outline) {
    const std::string own = spell(outline, kSymmetries.front());
    return std::ranges::any_of(kSymmetries, [&](Symmetry symmetry) {
        return symmetry.isMirror() && spell(outline, symmetry) == own;
    });
}

} // namespace orime
