#include "generator/modes/tone/tone_goal.h"

#include <nlohmann/json.hpp>

#include "generator/modes/tone/picture_challenge.h"
#include "generator/modes/tone/picture_form.h"
#include "generator/modes/tone/picture_likeness.h"
#include "generator/modes/tone/tone_position.h"
#include "generator/puzzle/guide_goal.h"
#include "geometry/figure/cover.h"

namespace orime {
namespace {

class ToneGoal final : public GuideGoal {
public:
    explicit ToneGoal(const TonePicture& target)
        : GuideGoal(Sheet::square(), target.outline), target_(target) {}

    Mode mode() const override { return Mode::Tone; }
    PositionPtr start() const override { return flatTonePosition(sheet(), target_); }
    Figure figure() const override { return figureOf(target_); }

    nlohmann::json encode() const override {
        nlohmann::json encoded = encodePicture(target_, kTargetFields);
        encoded["mode"] = kToneName;
        return encoded;
    }

    std::string likeness() const override { return likenessOf(target_); }

    int difficulty(const Folds& shortest, const std::stop_token& /*stop*/) const override {
        return difficultyOf(pictureChallengeOf(shortest), looksOf(target_));
    }

private:
    TonePicture target_;
};

} // namespace

GoalPtr toneGoalOf(const TonePicture& target) {
    return std::make_shared<const ToneGoal>(target);
}

GoalPtr toneGoalOf(const Folds& folds) {
    return toneGoalOf(pictureAfter(folds));
}

} // namespace orime
