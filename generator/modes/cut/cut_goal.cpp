#include "generator/modes/cut/cut_goal.h"

#include <memory>

#include <nlohmann/json.hpp>

#include "generator/modes/cut/cut_position.h"
#include "generator/modes/cut/pattern_measures.h"
#include "generator/puzzle/guide_goal.h"
#include "generator/puzzle/rings.h"
#include "geometry/cut_lattice.h"
#include "geometry/input_error.h"
#include "geometry/lattice_outline.h"
#include "geometry/notation.h"

namespace orime {
namespace {

class CutGoal final : public GuideGoal {
public:
    explicit CutGoal(const Lattice& pattern) : GuideGoal(Sheet::square(), pattern) {}

    Mode mode() const override { return Mode::Cut; }
    PositionPtr start() const override { return flatCutPosition(outline()); }
    Figure figure() const override { return figureOf(outlineOf(outline())); }

    nlohmann::json encode() const override {
        return {{"mode", kCutName}, {"target", encodeRings(outline())}};
    }

    std::string likeness() const override { return likenessOfPattern(outline()); }

    int difficulty(const Folds& shortest, const std::stop_token& /*stop*/) const override {
        return difficultyOfPattern(outline(), shortest);
    }
};

} // namespace

GoalPtr cutGoalOf(const Lattice& pattern) {
    const CutLattice flat = CutLattice::flat(pattern);
    if (!Sheet::square().region().contains(pattern)) {
        throw InputError(ErrorText::tr("the pattern must lie on the square"));
    }
    if (!isOnePiece(pattern)) {
        throw InputError(ErrorText::tr("the paper to keep must be one piece"));
    }
    if (flat.lose.isEmpty()) {
        throw InputError(ErrorText::tr("the pattern leaves nothing to cut away"));
    }
    if (flat.cut()) {
        throw InputError(ErrorText::tr("the puzzle starts solved: one cut makes it with no fold"));
    }
    return std::make_shared<const CutGoal>(pattern);
}

Puzzle cutPuzzleOf(const Folds& folds, Fold cut) {
    const Lattice pattern = patternOf(folds, cut);
    const GoalPtr goal = cutGoalOf(pattern);
    return {goal, winningPartOf(pattern, folds)};
}

Folds winningPartOf(const Lattice& pattern, const Folds& folds) {
    CutLattice paper = CutLattice::flat(pattern);
    Folds made;
    for (const Fold fold : folds) {
        if (const std::optional<Refusal> refusal = paper.refusal(fold)) {
            throw refusalError(made.size(), fold, *refusal);
        }
        paper = paper.folded(fold);
        made.push_back(fold);
        if (paper.cut()) {
            return made;
        }
    }
    throw InputError(ErrorText::tr("the solution misses its target"));
}

} // namespace orime
