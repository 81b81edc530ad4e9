#include "geometry/fold.h"

#include <algorithm>

namespace orime {

const Folds& boardFolds() {
    static const Folds folds = [] {
        Folds all;
        for (const Direction direction : kDirections) {
            // Crease numbers at the board's two extreme corners.
            const Step step = stepOf(senseOf(direction) > 0 ? direction : turned(direction, 4));
            const auto least = [](int factor) { return std::min(factor * kBoardMin, factor * kBoardMax); };
            const int first = least(step.x) + least(step.y);
            const int last = -least(-step.x) - least(-step.y);
            for (int crease = first + 1; crease < last; ++crease) {
                all.push_back({direction, crease});
            }
        }
        return all;
    }();
    return folds;
}

std::string_view codeOf(Refusal refusal) {
    constexpr std::array<std::string_view, 6> codes{"misses-paper", "off-board", "diagonal",
                                                    "overhangs",    "behind",    "clash"};
    return codes[static_cast<std::size_t>(refusal)];
}

} // namespace orime
