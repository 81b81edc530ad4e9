#include "generator/modes/shape/shape_goal.h"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "generator/modes/shape/challenge.h"
#include "generator/modes/shape/shape_position.h"
#include "generator/puzzle/deal_request.h"
#include "generator/puzzle/rings.h"
#include "generator/search/likeness.h"
#include "generator/search/solver.h"
#include "geometry/input_error.h"
#include "geometry/lattice_outline.h"
#include "geometry/notation.h"

namespace orime {
namespace {

class ShapeGoal final : public Goal {
public:
    explicit ShapeGoal(const Lattice& target) : target_(target) {}

    Mode mode() const override { return Mode::Shape; }
    PositionPtr start() const override { return flatShapePosition(target_); }
    Figure figure() const override { return figureOf(outlineOf(target_)); }

    nlohmann::json encode() const override {
        return {{"mode", kShapeName}, {"target", encodeRings(target_)}};
    }

    std::string likeness() const override { return likenessOf(outlineOf(target_)); }

    int difficulty(const Folds& shortest, const std::stop_token& stop) const override {
        // Past the dealt pars, counting takes seconds and the model is near its ceiling anyway.
        const auto ways =
            std::ssize(shortest) <= kMaxDealtPar
                ? shortestWays(Lattice::sheet(), target_, {static_cast<int>(shortest.size()), {}, stop})
                : std::nullopt;
        return difficultyOf(challengeOf(shortest, ways ? ways->count : 1), looksOf(target_));
    }

private:
    Lattice target_;
};

} // namespace

GoalPtr shapeGoalOf(const Folds& folds) {
    const auto behind = std::ranges::find_if(folds, &Fold::isBehind);
    const Lattice target = Lattice::after({folds.begin(), behind});
    if (behind != folds.end()) {
        throw refusalError(behind - folds.begin(), *behind, Refusal::Behind);
    }
    return std::make_shared<const ShapeGoal>(target);
}

GoalPtr decodeShapeGoal(const nlohmann::json& encoded) {
    if (!encoded.contains("target")) {
        throw InputError("target: is missing");
    }
    return std::make_shared<const ShapeGoal>(decodeRings(encoded["target"]));
}

} // namespace orime
