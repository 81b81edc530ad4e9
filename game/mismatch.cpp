#include "game/mismatch.h"

#include <algorithm>

namespace orime {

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

} // namespace orime
