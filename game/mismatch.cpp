#include "game/mismatch.h"

#include <algorithm>

#include "geometry/figure/cover.h"
#include "geometry/lattice_outline.h"

namespace orime {
namespace {

/// A run of whole cells in a row makes one patch, and any other triangle its own.
void addConvexParts(Figure& figure, const Lattice& region, Ink ink) {
    const auto startsWholeCell = [&region](int triangle) {
        return triangle % 4 == 0 && ((region.rows()[triangle / 64] >> (triangle % 64)) & 15U) == 15U;
    };
    int next = 0;
    for (const int triangle : region.triangles()) {
        if (triangle < next) {
            continue;
        }
        const auto [first, second, centre] = cornersOf(triangle);
        Ring ring{toPoint(first), toPoint(second), toPoint(centre)};
        if (startsWholeCell(triangle)) {
            for (next = triangle + 4; next % 64 != 0 && startsWholeCell(next);) {
                next += 4;
            }
            const int cells = (next - triangle) / 4;
            const Point along{static_cast<double>(cells), 0};
            ring = {ring[0], ring[1], ring[1] + along, ring[0] + along};
        }
        figure.patches.push_back({{ring}, ink, {}});
    }
}

} // namespace

std::vector<Box> wrongCells(const Figure& paper, const Figure& target) {
    const Point shift = target.bounds().min - paper.bounds().min;
    std::vector<Box> wrong;
    if (paper.bounds().max + shift != target.bounds().max) {
        return wrong;
    }
    for (const Patch& cell : paper.patches) {
        const Point there = cell.bounds().centre() + shift;
        const auto agrees = [&](const Patch& wanted) {
            return wanted.ink == cell.ink && wanted.covers(there);
        };
        if (isDye(cell.ink) && std::ranges::none_of(target.patches, agrees)) {
            wrong.push_back(cell.bounds());
        }
    }
    return wrong;
}

Figure wrongFacesOf(const Figure& paper, const Figure& target) {
    Figure wrong;
    if (target.facesMatter) {
        const TonePicture shown = pictureOf(paper);
        const Lattice clash = clashOf(shown, pictureOf(target));
        addConvexParts(wrong, clash & shown.front, Ink::Front);
        addConvexParts(wrong, clash - shown.front, Ink::Back);
    }
    return wrong;
}

} // namespace orime
