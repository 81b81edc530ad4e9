#pragma once

#include "generator/puzzle/mode_kit.h"
#include "geometry/error_text.h"

namespace orime {

/// The kit of a mode whose files and codes all start from the square, so that a solution says everything. Its
/// goals are GuideGoals.
class SquareKit : public ModeKit {
public:
    /// The target that those folds make. Throws InputError.
    virtual GoalPtr goalOf(const Folds& solution) const = 0;

    /// What is said of a file that has no solution.
    virtual ErrorText lackOfSolution() const = 0;

    nlohmann::json fileFields(const Goal& goal) const final;
    Puzzle readFields(const nlohmann::json& fields, const std::optional<Folds>& recorded) const final;
    void writeSheet(const Goal& goal, SymbolWriter& code) const final;
    GoalPtr readSheet(SymbolReader& /*code*/, const Folds& solution) const final { return goalOf(solution); }
    Puzzle repeat(const Puzzle& puzzle, unsigned round) const final;
};

} // namespace orime
