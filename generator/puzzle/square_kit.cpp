#include "generator/puzzle/square_kit.h"

#include <nlohmann/json.hpp>

#include "generator/puzzle/guide_goal.h"
#include "geometry/input_error.h"
#include "geometry/symmetry.h"

namespace orime {

nlohmann::json SquareKit::fileFields(const Goal& goal) const {
    GuideGoal::of(goal).requireSquare();
    return {{"mode", traits().name}};
}

Puzzle SquareKit::readFields(const nlohmann::json& /*fields*/, const std::optional<Folds>& recorded) const {
    if (!recorded) {
        throw InputError(lackOfSolution());
    }
    if (recorded->empty()) {
        throw InputError(ErrorText::tr("the puzzle starts solved: its solution has no folds"));
    }
    return {goalOf(*recorded), recorded};
}

void SquareKit::writeSheet(const Goal& goal, SymbolWriter& /*code*/) const {
    GuideGoal::of(goal).requireSquare();
}

Puzzle SquareKit::repeat(const Puzzle& puzzle, unsigned round) const {
    const Folds solution = kSymmetries.at(round % kSymmetries.size()).apply(puzzle.solution.value());
    return {goalOf(solution), solution, puzzle.par, puzzle.name};
}

} // namespace orime
