#include "generator/modes/shape/shape_goal.h"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "generator/modes/shape/challenge.h"
#include "generator/modes/shape/shape_position.h"
#include "generator/puzzle/deal_request.h"
#include "generator/puzzle/guide_goal.h"
#include "generator/puzzle/rings.h"
#include "generator/puzzle/solution_kit.h"
#include "generator/search/likeness.h"
#include "geometry/input_error.h"
#include "geometry/lattice_outline.h"
#include "geometry/notation.h"

namespace orime {
namespace {

class ShapeGoal final : public GuideGoal {
public:
    ShapeGoal(const Sheet& sheet, const Lattice& target) : GuideGoal(sheet, target) {}

    Mode mode() const override { return Mode::Shape; }
    PositionPtr start() const override { return flatShapePosition(sheet(), outline()); }
    Figure figure() const override { return figureOf(outlineOf(outline())); }

    nlohmann::json encode() const override {
        return withSheet({{"mode", kShapeName}, {"target", encodeRings(outline())}}, sheet());
    }

    std::string likeness() const override { return shapeLikenessOf(outline(), sheet()); }

    int difficulty(const Folds& shortest, const std::stop_token& stop) const override {
        // Past the dealt pars, counting takes seconds and the model is near its ceiling anyway.
        const auto ways =
            std::ssize(shortest) <= kMaxDealtPar ? waysLike(shortest, stop, sheet()) : std::nullopt;
        return difficultyOf(challengeOf(shortest, ways.value_or(1), sheet()), looksOf(outline(), sheet()));
    }
};

} // namespace

GoalPtr shapeGoalOf(const Folds& folds, const Sheet& sheet) {
    const auto behind = std::ranges::find_if(folds, &Fold::isBehind);
    const Lattice target = sheet.folded({folds.begin(), behind});
    if (behind != folds.end()) {
        throw refusalError(behind - folds.begin(), *behind, Refusal::Behind);
    }
    return std::make_shared<const ShapeGoal>(sheet, target);
}

std::string shapeLikenessOf(const Lattice& target, Sheet sheet) {
    const std::string ofTarget = likenessOf(outlineOf(target));
    return sheet.isSquare() ? ofTarget : std::string(sheet.name()) + ">" + ofTarget;
}

GoalPtr decodeShapeGoal(const nlohmann::json& encoded) {
    if (!encoded.contains("target")) {
        throw missingFieldError("target");
    }
    return std::make_shared<const ShapeGoal>(sheetIn(encoded), decodeRings(encoded["target"]));
}

} // namespace orime
