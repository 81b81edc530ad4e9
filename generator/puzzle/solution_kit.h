#pragma once

#include "generator/puzzle/mode_kit.h"
#include "geometry/error_text.h"

namespace orime {

/// The kit of a mode in which a sheet and a solution say everything. Its goals are GuideGoals.
class SolutionKit : public ModeKit {
public:
    GoalPtr goalOn(Sheet sheet, const Folds& solution) const override = 0;

    /// What is said of a file that has no solution.
    virtual ErrorText lackOfSolution() const = 0;

    nlohmann::json fileFields(const Puzzle& puzzle) const final;
    Puzzle readFields(const nlohmann::json& fields, const std::optional<Folds>& recorded) const final;
    void writeSheet(const Goal& /*goal*/, const Folds& /*solution*/, SymbolWriter& /*code*/) const final {}
    GoalPtr readSheet(SymbolReader& /*code*/, const Folds& solution) const final {
        return goalOn(Sheet::square(), solution);
    }
    Puzzle repeat(const Puzzle& puzzle, unsigned round) const final;
};

/// Those fields, and `sheet` unless it is the square.
nlohmann::json withSheet(nlohmann::json fields, Sheet sheet);

/// The `sheet` that they name, or else the square. Throws InputError.
Sheet sheetIn(const nlohmann::json& fields);

} // namespace orime
