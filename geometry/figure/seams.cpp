#include "geometry/figure/seams.h"

#include <algorithm>
#include <utility>

#include "geometry/figure/cover.h"

namespace orime {
namespace {

bool mayJoin(const Patch& first, const Patch& second) {
    const bool isLayer = first.ink == Ink::Front || first.ink == Ink::Back;
    return isLayer && first.ink == second.ink && first.placement == second.placement;
}

} // namespace

// Panels that no crease has parted have made every fold together, so they are neighbours in the stack.
Figure withoutSeams(const Figure& figure) {
    Figure joined = figure;
    joined.patches.clear();
    for (auto first = figure.patches.begin(); first != figure.patches.end();) {
        const auto last = std::find_if_not(first + 1, figure.patches.end(),
                                           [&](const Patch& patch) { return mayJoin(*first, patch); });
        if (last - first == 1) {
            joined.patches.push_back(*first);
        } else {
            for (Patch& piece : silhouettesOf(regionUnder({{first, last}})).patches) {
                joined.patches.push_back({std::move(piece.rings), first->ink, first->placement});
            }
        }
        first = last;
    }
    return joined;
}

std::vector<std::pair<Point, Point>> sidesOf(const Patch& patch) {
    std::vector<std::pair<Point, Point>> sides;
    for (const Ring& ring : patch.rings) {
        for (std::size_t i = 0; i < ring.size(); ++i) {
            sides.emplace_back(ring[i], ring[(i + 1) % ring.size()]);
        }
    }
    return sides;
}

} // namespace orime
