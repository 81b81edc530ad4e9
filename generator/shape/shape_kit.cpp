#include "generator/shape/shape_kit.h"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "generator/shape/rings.h"
#include "generator/shape/shape_chapters.h"
#include "generator/shape/shape_days.h"
#include "generator/shape/shape_deal.h"
#include "generator/shape/shape_goal.h"
#include "generator/square_kit.h"
#include "geometry/lattice_outline.h"

namespace orime {
namespace {

constexpr ModeTraits kShapeTraits{.name = "shape",
                                  .title = "Shape",
                                  .dailyTitle = "Today’s shape",
                                  .surface = Surface::Guide,
                                  .foldsInRealPaper = true,
                                  .puzzleTitle = "A Shape puzzle",
                                  .otherNames = {}};

class ShapeKit final : public SquareKit {
public:
    const ModeTraits& traits() const override { return kShapeTraits; }

    GoalPtr goalOf(const Folds& solution) const override { return shapeGoalOf(solution); }

    GoalPtr decode(const nlohmann::json& encoded) const override { return decodeShapeGoal(encoded); }

    std::optional<Puzzle> deal(const DealRequest& request, Random& random,
                               const std::stop_token& stop) const override {
        return dealShape(request, random, stop);
    }

    bool takesBareSequence(const Folds& folds) const override {
        return std::ranges::none_of(folds, &Fold::isBehind);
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
