#include "generator/puzzle/square_kit.h"

#include <boost/algorithm/string/case_conv.hpp>
#include <nlohmann/json.hpp>

#include "geometry/input_error.h"
#include "geometry/symmetry.h"

namespace orime {

nlohmann::json SquareKit::fileFields(const Goal& /*goal*/) const {
    return {{"mode", traits().name}};
}

Puzzle SquareKit::readFields(const nlohmann::json& /*fields*/, const std::optional<Folds>& recorded) const {
    if (!recorded) {
        throw InputError("a " + boost::to_lower_copy(std::string(traits().title), std::locale::classic()) +
                         R"( puzzle needs a "solution": the folds that make its target)");
    }
    if (recorded->empty()) {
        throw InputError("the puzzle starts solved: its solution has no folds");
    }
    return {goalOf(*recorded), recorded};
}

Puzzle SquareKit::repeat(const Puzzle& puzzle, unsigned round) const {
    const Folds solution = kSymmetries.at(round % kSymmetries.size()).apply(puzzle.solution.value());
    return {goalOf(solution), solution, puzzle.par, puzzle.name};
}

} // namespace orime
