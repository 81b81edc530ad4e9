#include "generator/tone/tone_kit.h"

#include <algorithm>
#include <array>

#include <nlohmann/json.hpp>

#include "generator/tone/picture_form.h"
#include "generator/tone/tone_chapters.h"
#include "generator/tone/tone_days.h"
#include "generator/tone/tone_deal.h"
#include "generator/tone/tone_goal.h"
#include "geometry/figure/cover.h"
#include "geometry/input_error.h"
#include "geometry/symmetry.h"

namespace orime {
namespace {

constexpr std::array<std::string_view, 3> kOtherToneNames{"two-tone", "two tone", "twotone"};

constexpr ModeTraits kToneTraits{.name = "tone",
                                 .title = "Two-tone",
                                 .dailyTitle = "Today’s picture",
                                 .surface = Surface::Guide,
                                 .foldsInRealPaper = true,
                                 .puzzleTitle = "A Two-tone puzzle",
                                 .otherNames = kOtherToneNames,
                                 .hasTones = true};

/// The sheet is always the same square, so a solution says everything.
class ToneKit final : public ModeKit {
public:
    const ModeTraits& traits() const override { return kToneTraits; }

    GoalPtr decode(const nlohmann::json& encoded) const override {
        return toneGoalOf(decodePicture(encoded, kTargetFields));
    }

    std::optional<Puzzle> deal(const DealRequest& request, Random& random,
                               const std::stop_token& stop) const override {
        return dealTone(request, random, stop);
    }

    nlohmann::json fileFields(const Goal& /*goal*/) const override { return {{"mode", nameOf(Mode::Tone)}}; }

    Puzzle readFields(const nlohmann::json& /*fields*/, const std::optional<Folds>& recorded) const override {
        if (!recorded) {
            throw InputError(R"(a two-tone puzzle needs a "solution": the folds that make its target)");
        }
        if (recorded->empty()) {
            throw InputError("the puzzle starts solved: its solution has no folds");
        }
        return {toneGoalOf(*recorded), recorded};
    }

    bool takesBareSequence(const Folds& folds) const override {
        return std::ranges::any_of(folds, &Fold::isBehind);
    }

    void writeSheet(const Goal& /*goal*/, SymbolWriter& /*code*/) const override {}

    GoalPtr readSheet(SymbolReader& /*code*/, const Folds& solution) const override {
        return toneGoalOf(solution);
    }

    Puzzle repeat(const Puzzle& puzzle, unsigned round) const override {
        const Folds solution = kSymmetries.at(round % kSymmetries.size()).apply(puzzle.solution.value());
        return {toneGoalOf(solution), solution, puzzle.par, puzzle.name};
    }

    nlohmann::json encodeBefore(const Goal& /*goal*/, const Folds& folds) const override {
        return encodePicture(pictureAfter(folds), kBeforeFields);
    }

    Figure decodeBefore(const nlohmann::json& encoded) const override {
        return figureOf(decodePicture(encoded, kBeforeFields));
    }

    std::optional<Pack> candidates(int chapter) const override { return toneCandidates(chapter); }
    std::vector<Puzzle> dealCalendar() const override { return dealToneCalendar(); }
};

} // namespace

const ModeKit& toneKit() {
    static const ToneKit kit;
    return kit;
}

} // namespace orime
