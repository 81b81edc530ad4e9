#include "generator/shape/shape_kit.h"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "generator/shape/rings.h"
#include "generator/shape/shape_chapters.h"
#include "generator/shape/shape_days.h"
#include "generator/shape/shape_deal.h"
#include "generator/shape/shape_goal.h"
#include "geometry/input_error.h"
#include "geometry/lattice_outline.h"
#include "geometry/symmetry.h"

namespace orime {
namespace {

constexpr ModeTraits kShapeTraits{.name = "shape",
                                  .title = "Shape",
                                  .dailyTitle = "Today’s shape",
                                  .surface = Surface::Guide,
                                  .foldsInRealPaper = true,
                                  .puzzleTitle = "A Shape puzzle",
                                  .otherNames = {}};

/// The sheet is always the same square, so a solution says everything.
class ShapeKit final : public ModeKit {
public:
    const ModeTraits& traits() const override { return kShapeTraits; }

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

    bool takesBareSequence(const Folds& folds) const override {
        return std::ranges::none_of(folds, &Fold::isBehind);
    }

    void writeSheet(const Goal& /*goal*/, SymbolWriter& /*code*/) const override {}

    GoalPtr readSheet(SymbolReader& /*code*/, const Folds& solution) const override {
        return shapeGoalOf(solution);
    }

    Puzzle repeat(const Puzzle& puzzle, unsigned round) const override {
        const Folds solution = kSymmetries.at(round % kSymmetries.size()).apply(puzzle.solution.value());
        return {shapeGoalOf(solution), solution, puzzle.par, puzzle.name};
    }

    nlohmann::json encodeBefore(const Goal& /*goal*/, const Folds& folds) const override {
        return {{"before", encodeRings(Lattice::after(folds))}};
    }

    Figure decodeBefore(const nlohmann::json& encoded) const override {
        return figureOf(outlineOf(decodeRings(encoded.value("before", nlohmann::json()))));
    }

    std::optional<Pack> candidates(int chapter) const override { return shapeCandidates(chapter); }
    std::vector<Puzzle> dealCalendar() const override { return dealShapeCalendar(); }
};

} // namespace

const ModeKit& shapeKit() {
    static const ShapeKit kit;
    return kit;
}

} // namespace orime
