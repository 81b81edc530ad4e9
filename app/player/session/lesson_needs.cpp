#include "app/player/session/lesson_needs.h"

#include <algorithm>
#include <functional>
#include <map>
#include <set>

#include "generator/puzzle/guide_goal.h"

namespace orime {
namespace {

/// Its outline turns both ways. On another sheet than the square, that takes no craft.
bool hasNotch(const Puzzle& level) {
    if (!sheetOf(*level.goal).isSquare()) {
        return false;
    }
    const Ring ring = level.goal->figure().patches.front().rings.front();
    std::set<bool> turns;
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const Point in = ring[(i + 1) % ring.size()] - ring[i];
        const Point out = ring[(i + 2) % ring.size()] - ring[(i + 1) % ring.size()];
        if (const double turn = in.x * out.y - in.y * out.x; turn != 0) {
            turns.insert(turn > 0);
        }
    }
    return turns.size() > 1;
}

/// On another sheet than the square, swinging a long arm round comes naturally.
bool movesLargeSide(const Puzzle& level) {
    if (!sheetOf(*level.goal).isSquare()) {
        return false;
    }
    Lattice paper = Sheet::square().region();
    for (const Fold fold : level.solution.value()) {
        if (2 * (paper & Lattice::keptBy(fold)).area() < paper.area()) {
            return true;
        }
        paper = paper.folded(fold);
    }
    return false;
}

bool isHardToSee(const Puzzle& level) {
    constexpr int kLeastHardPar = 3;
    return level.par >= kLeastHardPar && hasNotch(level);
}

bool foldsRowsAndColumns(const Puzzle& level) {
    const auto foldsColumns = [](Fold fold) { return stepOf(fold.direction).x != 0; };
    return std::ranges::any_of(level.solution.value(), foldsColumns) &&
           !std::ranges::all_of(level.solution.value(), foldsColumns);
}

bool bringsUndersideUp(const Puzzle& level) {
    const Folds& folds = level.solution.value();
    return !std::all_of(std::ranges::find_if(folds, &Fold::isBehind), folds.end(),
                        std::mem_fn(&Fold::isBehind));
}

} // namespace

LessonNeed lessonNeedNamed(const std::string& name) {
    static const std::map<std::string, LessonNeed> needs{{"notch", hasNotch},
                                                         {"large-side", movesLargeSide},
                                                         {"hard-to-see", isHardToSee},
                                                         {"rows-and-columns", foldsRowsAndColumns},
                                                         {"underside", bringsUndersideUp}};
    return needs.at(name);
}

} // namespace orime
