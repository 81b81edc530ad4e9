#include "generator/modes/cut/cut_kit.h"

#include <nlohmann/json.hpp>

#include "generator/modes/cut/cut_deal.h"
#include "generator/modes/cut/cut_goal.h"
#include "generator/modes/cut/cut_solver.h"
#include "generator/puzzle/guide_goal.h"
#include "generator/puzzle/rings.h"
#include "geometry/input_error.h"
#include "geometry/lattice_outline.h"
#include "geometry/notation.h"
#include "geometry/symmetry.h"

namespace orime {
namespace {

constexpr ModeTraits kCutTraits{.name = kCutName,
                                .title = "Cut",
                                .dailyTitle = "Today’s cut",
                                .surface = Surface::Guide,
                                .foldsInRealPaper = true,
                                .puzzleTitle = "A Cut puzzle",
                                .otherNames = {},
                                .endsInCut = true};

Fold parseCut(const nlohmann::json& field) {
    if (!field.is_string()) {
        throw InputError(ErrorText::tr("\"%1\" must be text, in quotes").arg("cut"));
    }
    Folds cuts;
    try {
        cuts = parseFolds(field.get<std::string>());
    } catch (const InputError& error) {
        throw InputError("cut", error.text());
    }
    if (cuts.size() != 1 || cuts.front().isBehind()) {
        throw InputError("cut", ErrorText::tr("expected one line, written like a fold, as in SW4"));
    }
    return cuts.front();
}

Folds searchedSolutionOf(const Lattice& pattern) {
    // Bounded by size and not by time, so that a file opens or is refused alike on every computer.
    constexpr std::size_t kCapacityForFiles = 100'000;
    const SearchResult found = shortestWay(CutLattice::flat(pattern), {}, kCapacityForFiles);
    if (!found.proven) {
        throw InputError(ErrorText::tr("the pattern is too intricate to search: give its \"solution\" too"));
    }
    if (!found.folds) {
        throw InputError("no-solution", ErrorText::tr("no folds let one cut make this pattern"));
    }
    return *found.folds;
}

class CutKit final : public ModeKit {
public:
    const ModeTraits& traits() const override { return kCutTraits; }

    GoalPtr decode(const nlohmann::json& encoded) const override {
        if (!encoded.contains("target")) {
            throw missingFieldError("target");
        }
        return cutGoalOf(decodeRings(encoded["target"]));
    }

    std::optional<Puzzle> deal(const DealRequest& request, Random& random,
                               const std::stop_token& stop) const override {
        return dealCut(request, random, stop);
    }

    nlohmann::json fileFields(const Puzzle& puzzle) const override {
        if (!puzzle.solution) {
            return puzzle.goal->encode();
        }
        return {{"mode", kCutName}, {"cut", toString(cutOf(puzzle).value())}};
    }

    Puzzle readFields(const nlohmann::json& fields, const std::optional<Folds>& recorded) const override {
        if (fields.contains("target")) {
            const GoalPtr goal = decode(fields);
            const Lattice& pattern = GuideGoal::of(*goal).outline();
            return {goal, recorded && !recorded->empty() ? winningPartOf(pattern, *recorded)
                                                         : searchedSolutionOf(pattern)};
        }
        if (!recorded || !fields.contains("cut")) {
            throw InputError(ErrorText::tr(
                "a cut puzzle needs a \"solution\" and a \"cut\", or a \"target\": the paper to keep"));
        }
        return cutPuzzleOf(*recorded, parseCut(fields["cut"]));
    }

    void writeSheet(const Goal& goal, const Folds& solution, SymbolWriter& code) const override {
        code.write(replay(goal, solution)->cut().value());
    }

    GoalPtr readSheet(SymbolReader& code, const Folds& solution) const override {
        const Puzzle puzzle = cutPuzzleOf(solution, code.readFold());
        if (puzzle.solution != solution) {
            throw InputError(ErrorText::tr("its folds go on after the win"));
        }
        return puzzle.goal;
    }

    Puzzle repeat(const Puzzle& puzzle, unsigned round) const override {
        const Symmetry symmetry = kSymmetries.at(round % kSymmetries.size());
        const Folds& solution = puzzle.solution.value();
        const Puzzle turned = cutPuzzleOf(symmetry.apply(solution), symmetry.apply(cutOf(puzzle).value()));
        return {turned.goal, turned.solution, puzzle.par, puzzle.name};
    }

    nlohmann::json encodeBefore(const Goal& goal, const Folds& folds) const override {
        const Lattice outline = Sheet::square().folded(folds);
        const Lattice keep = GuideGoal::of(goal).outline().carriedBy(folds);
        return {{"before", encodeRings(outline)}, {"before_keep", encodeRings(keep)}};
    }

    Figure decodeBefore(const nlohmann::json& encoded) const override {
        const Lattice outline = decodeRings(encoded.value("before", nlohmann::json()));
        const Lattice keep = decodeRegion(encoded.value("before_keep", nlohmann::json()), "before_keep");
        return withScrap(figureOf(outlineOf(outline)), outline - keep);
    }
};

} // namespace

const ModeKit& cutKit() {
    static const CutKit kit;
    return kit;
}

} // namespace orime
