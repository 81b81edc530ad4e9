#include "generator/puzzle/solution_kit.h"

#include <nlohmann/json.hpp>

#include "generator/puzzle/guide_goal.h"
#include "geometry/input_error.h"

namespace orime {

nlohmann::json SolutionKit::fileFields(const Puzzle& puzzle) const {
    return withSheet({{"mode", traits().name}}, sheetOf(*puzzle.goal));
}

Puzzle SolutionKit::readFields(const nlohmann::json& fields, const std::optional<Folds>& recorded) const {
    if (!recorded) {
        throw InputError(lackOfSolution());
    }
    if (recorded->empty()) {
        throw InputError(ErrorText::tr("the puzzle starts solved: its solution has no folds"));
    }
    return {goalOn(sheetIn(fields), *recorded), recorded};
}

Puzzle SolutionKit::repeat(const Puzzle& puzzle, unsigned round) const {
    const Sheet sheet = sheetOf(*puzzle.goal);
    const Folds solution =
        sheet.symmetries().at(round % sheet.symmetries().size()).apply(puzzle.solution.value());
    return {goalOn(sheet, solution), solution, puzzle.par, puzzle.name};
}

nlohmann::json withSheet(nlohmann::json fields, Sheet sheet) {
    if (!sheet.isSquare()) {
        fields["sheet"] = sheet.name();
    }
    return fields;
}

Sheet sheetIn(const nlohmann::json& fields) {
    const auto name = fields.find("sheet");
    if (name == fields.end()) {
        return Sheet::square();
    }
    if (!name->is_string()) {
        throw InputError(ErrorText::tr("\"%1\" must be text, in quotes").arg("sheet"));
    }
    return parseSheet(name->get<std::string>());
}

} // namespace orime
