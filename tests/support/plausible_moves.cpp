#include "tests/support/plausible_moves.h"

#include <algorithm>
#include <stdexcept>

#include "generator/modes/colour/colour_goal.h"
#include "generator/puzzle/guide_goal.h"
#include "geometry/figure/cover.h"
#include "tests/generator/colour/plain_colour_search.h"
#include "tests/support/baseline_cut_solver.h"
#include "tests/support/baseline_solver.h"
#include "tests/support/baseline_tone_solver.h"

namespace orime::test {
namespace {

bool mightHold(const Figure& grid, const Figure& target) {
    return grid.bounds().width() >= target.bounds().width() &&
           grid.bounds().height() >= target.bounds().height() &&
           std::ranges::all_of(target.patches, [&](const Patch& cell) {
               return std::ranges::count(grid.patches, cell.ink, &Patch::ink) > 0;
           });
}

std::optional<int> plainColourFinish(const ColourGoal& goal, const Folds& made, int maxFolds) {
    for (int folds = 0; folds <= maxFolds; ++folds) {
        if (foldsTo(goal.sheet().folded(made), goal.target(), folds)) {
            return folds;
        }
    }
    return std::nullopt;
}

} // namespace

Folds plausibleFolds(const Goal& goal, const Position& paper) {
    const Progress before = paper.progress();
    Folds folds = legalFolds(paper);
    std::erase_if(folds, [&](Fold fold) {
        const PositionPtr after = paper.after(fold);
        if (before.lines) {
            return after->progress().lines >= before.lines;
        }
        return before.percent ? after->progress().percent <= before.percent
                              : !mightHold(after->figure(), goal.figure());
    });
    return folds;
}

std::optional<Fold> searchingFold(const Puzzle& puzzle, const Folds& made, Random& random) {
    const Folds& solution = puzzle.solution.value();
    const auto [strayed, next] = std::ranges::mismatch(made, solution);
    if (strayed == made.end() && random.below(2) == 0) {
        return *next;
    }
    const PositionPtr paper = replay(*puzzle.goal, made);
    Folds folds = plausibleFolds(*puzzle.goal, *paper);
    if (folds.empty() || random.below(5) == 0) {
        folds = legalFolds(*paper);
    }
    return folds.empty() ? std::nullopt : std::optional(random.pick(folds));
}

std::optional<int> plainFinish(const Goal& goal, const Folds& made, int maxFolds) {
    switch (goal.mode()) {
        case Mode::Shape:
            return baselinePar(sheetOf(goal).folded(made), GuideGoal::of(goal).outline(), maxFolds);
        case Mode::Colour:
            return plainColourFinish(dynamic_cast<const ColourGoal&>(goal), made, maxFolds);
        case Mode::Cut:
            return baselinePar(cutLatticeOf(replay(goal, made)->figure()), maxFolds).par;
        case Mode::Tone:
            return baselinePar(ToneLattice::after(sheetOf(goal), made), pictureOf(goal.figure()), maxFolds);
    }
    throw std::logic_error("no such mode");
}

} // namespace orime::test
