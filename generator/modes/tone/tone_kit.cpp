#include "generator/modes/tone/tone_kit.h"

#include <algorithm>
#include <array>

#include <nlohmann/json.hpp>

#include "generator/modes/tone/picture_form.h"
#include "generator/modes/tone/tone_deal.h"
#include "generator/modes/tone/tone_goal.h"
#include "generator/puzzle/solution_kit.h"
#include "geometry/figure/cover.h"

namespace orime {
namespace {

constexpr std::array<std::string_view, 3> kOtherToneNames{"two-tone", "two tone", "twotone"};

constexpr ModeTraits kToneTraits{.name = kToneName,
                                 .title = "Two-tone",
                                 .dailyTitle = "Today’s picture",
                                 .surface = Surface::Guide,
                                 .foldsInRealPaper = true,
                                 .puzzleTitle = "A Two-tone puzzle",
                                 .otherNames = kOtherToneNames,
                                 .foldsBehind = true};

class ToneKit final : public SolutionKit {
public:
    const ModeTraits& traits() const override { return kToneTraits; }

    GoalPtr goalOn(Sheet /*square*/, const Folds& solution) const override { return toneGoalOf(solution); }

    ErrorText lackOfSolution() const override {
        return ErrorText::tr("a two-tone puzzle needs a \"solution\": the folds that make its target");
    }

    GoalPtr decode(const nlohmann::json& encoded) const override {
        return toneGoalOf(decodePicture(encoded, kTargetFields));
    }

    std::optional<Puzzle> deal(const DealRequest& request, Random& random,
                               const std::stop_token& stop) const override {
        return dealTone(request, random, stop);
    }

    bool takesBareSequence(const Folds& folds) const override {
        return std::ranges::any_of(folds, &Fold::isBehind);
    }

    nlohmann::json encodeBefore(const Goal& /*goal*/, const Folds& folds) const override {
        return encodePicture(pictureAfter(folds), kBeforeFields);
    }

    Figure decodeBefore(const nlohmann::json& encoded) const override {
        return figureOf(decodePicture(encoded, kBeforeFields));
    }
};

} // namespace

const ModeKit& toneKit() {
    static const ToneKit kit;
    return kit;
}

} // namespace orime
