#include "generator/shape/shape_deal.h"

#include "generator/shape/shape_goal.h"
#include "generator/shape/solver.h"

namespace orime {

std::optional<Puzzle> dealShape(const DealRequest& request, Random& random, const std::stop_token& stop) {
    constexpr int kMinArea = kSheetTriangles / 8;
    constexpr int kPatience = 2000;
    for (int tries = 0; !stop.stop_requested(); ++tries) {
        Lattice paper = Lattice::sheet();
        Folds folds;
        while (std::ssize(folds) < request.par && paper.area() >= kMinArea) {
            folds.push_back(random.pick(paper.reach().legalFolds()));
            paper = paper.folded(folds.back());
        }
        const GoalPtr goal = shapeGoalOf(folds);
        if (paper.area() < kMinArea || (tries < kPatience && request.avoid.contains(goal->likeness()))) {
            continue;
        }
        const SearchResult shorter = shortestWay(Lattice::sheet(), paper, {request.par - 1, {}, stop});
        if (shorter.proven && !shorter.folds) {
            return Puzzle{goal, folds, request.par, {}};
        }
    }
    return std::nullopt;
}

} // namespace orime
