#include "generator/mode_kit.h"

#include <nlohmann/json.hpp>

#include "generator/colour/colour_deal.h"
#include "generator/colour/colour_goal.h"
#include "generator/shape/shape_deal.h"
#include "generator/shape/shape_goal.h"
#include "geometry/input_error.h"
#include "geometry/symmetry.h"

namespace orime {
namespace {

/// The sheet is always the same square, so a solution says everything.
class ShapeKit final : public ModeKit {
public:
    GoalPtr decode(const nlohmann::json& encoded) const override { return decodeShapeGoal(encoded); }

    std::optional<Puzzle> deal(const DealRequest& request, Random& random,
                               const std::stop_token& stop) const override {
        return dealShape(request, random, stop);
    }

    nlohmann::json fileFields(const Goal& /*goal*/) const override { return {{"mode", nameOf(Mode::Shape)}}; }

    Puzzle readFields(const nlohmann::json& /*fields*/, const std::optional<Folds>& recorded) const override {
        if (!recorded) {
            throw InputError(R"(a shape puzzle needs a "solution": the folds that make its target)");
        }
        if (recorded->empty()) {
            throw InputError("the puzzle starts solved: its solution has no folds");
        }
        return {shapeGoalOf(*recorded), recorded};
    }

    void writeSheet(const Goal& /*goal*/, SymbolWriter& /*code*/) const override {}

    GoalPtr readSheet(SymbolReader& /*code*/, const Folds& solution) const override {
        return shapeGoalOf(solution);
    }

    Puzzle repeat(const Puzzle& puzzle, unsigned round) const override {
        const Folds solution = kSymmetries.at(round % kSymmetries.size()).apply(puzzle.solution.value());
        return {shapeGoalOf(solution), solution, puzzle.par, puzzle.name};
    }
};

class ColourKit final : public ModeKit {
public:
    GoalPtr decode(const nlohmann::json& encoded) const override { return decodeColourGoal(encoded); }

    std::optional<Puzzle> deal(const DealRequest& request, Random& random,
                               const std::stop_token& stop) const override {
        return dealColour(request, random, stop);
    }

    nlohmann::json fileFields(const Goal& goal) const override { return goal.encode(); }

    Puzzle readFields(const nlohmann::json& fields, const std::optional<Folds>& recorded) const override {
        const auto goal = decodeColourGoal(fields);
        if (recorded && !recorded->empty() &&
            goal->sheet().folded(*recorded).rows() == goal->target().rows()) {
            return {goal, recorded};
        }
        // Before blaming a solution, see whether the fault is the puzzle's own.
        const Puzzle solved = colourPuzzleOf(goal->sheet(), goal->target());
        if (recorded && !recorded->empty()) {
            throw InputError("the solution misses its target");
        }
        return {goal, solved.solution};
    }

    void writeSheet(const Goal& goal, SymbolWriter& code) const override {
        const ColourSheet& sheet = dynamic_cast<const ColourGoal&>(goal).sheet();
        code.write(sheet.width(), kSideBits);
        code.write(sheet.height(), kSideBits);
        for (const std::string& row : sheet.rows()) {
            for (const char colour : row) {
                code.write(colour - 'A', kColourBits);
            }
        }
    }

    GoalPtr readSheet(SymbolReader& code, const Folds& solution) const override {
        const int width = code.read(kSideBits);
        ColourRows rows(code.read(kSideBits), std::string(width, 'A'));
        for (std::string& row : rows) {
            for (char& colour : row) {
                colour = static_cast<char>('A' + code.read(kColourBits));
            }
        }
        const ColourSheet sheet(rows);
        return std::make_shared<ColourGoal>(sheet, sheet.folded(solution));
    }

    Puzzle repeat(const Puzzle& puzzle, unsigned round) const override {
        // The first four symmetries keep a wide sheet wide, like the window.
        const Symmetry symmetry = kSymmetries.at(round % 4);
        const auto& goal = dynamic_cast<const ColourGoal&>(*puzzle.goal);
        const ColourSheet& sheet = goal.sheet();
        return {std::make_shared<ColourGoal>(sheet.moved(symmetry), goal.target().moved(symmetry)),
                symmetry.apply(puzzle.solution.value(), sheet.width(), sheet.height()), puzzle.par,
                puzzle.name};
    }

private:
    static constexpr int kSideBits = 4;
    static constexpr int kColourBits = 3;
};

} // namespace

const ModeKit& kitOf(Mode mode) {
    static const ShapeKit shape;
    static const ColourKit colour;
    return mode == Mode::Shape ? static_cast<const ModeKit&>(shape) : colour;
}

} // namespace orime
