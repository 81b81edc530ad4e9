#include "generator/modes/shape/shape_kit.h"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "generator/modes/shape/shape_deal.h"
#include "generator/modes/shape/shape_goal.h"
#include "generator/puzzle/guide_goal.h"
#include "generator/puzzle/rings.h"
#include "generator/puzzle/solution_kit.h"
#include "geometry/lattice_outline.h"

namespace orime {
namespace {

constexpr ModeTraits kShapeTraits{.name = kShapeName,
                                  .title = "Shape",
                                  .dailyTitle = "Today’s shape",
                                  .surface = Surface::Guide,
                                  .foldsInRealPaper = true,
                                  .puzzleTitle = "A Shape puzzle",
                                  .otherNames = {}};

class ShapeKit final : public SolutionKit {
public:
    const ModeTraits& traits() const override { return kShapeTraits; }

    std::span<const Sheet> sheets() const override { return kSheets; }

    GoalPtr goalOn(Sheet sheet, const Folds& solution) const override { return shapeGoalOf(solution, sheet); }

    ErrorText lackOfSolution() const override {
        return ErrorText::tr("a shape puzzle needs a \"solution\": the folds that make its target");
    }

    GoalPtr decode(const nlohmann::json& encoded) const override { return decodeShapeGoal(encoded); }

    std::optional<Puzzle> deal(const DealRequest& request, Random& random,
                               const std::stop_token& stop) const override {
        return dealShape(request, random, stop);
    }

    bool takesBareSequence(const Folds& folds) const override {
        return std::ranges::none_of(folds, &Fold::isBehind);
    }

    nlohmann::json encodeBefore(const Goal& goal, const Folds& folds) const override {
        return {{"before", encodeRings(GuideGoal::of(goal).sheet().folded(folds))}};
    }

    Figure decodeBefore(const nlohmann::json& encoded) const override {
        return figureOf(outlineOf(decodeRings(encoded.value("before", nlohmann::json()))));
    }
};

} // namespace

const ModeKit& shapeKit() {
    static const ShapeKit kit;
    return kit;
}

} // namespace orime
