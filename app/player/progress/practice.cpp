#include "app/player/progress/practice.h"

#include <algorithm>

#include "app/player/progress/profile.h"
#include "generator/content/deal.h"
#include "generator/modes/registry.h"

namespace orime {
namespace {

constexpr auto kModeSetting = "practice/mode";
constexpr auto kParSetting = "practice/par";

} // namespace

Rating ratingAfterPractice(const Rating& before, int par, double outcome) {
    return afterPuzzle({before, startingBand(par)}, outcome).player;
}

PracticeChoice PracticeChoice::of(const Profile& profile) {
    PracticeChoice choice;
    for (const Mode mode : kModes) {
        if (profile.setting(kModeSetting).toString().toStdString() == nameOf(mode)) {
            choice.mode = mode;
        }
    }
    if (const int par = profile.setting(kParSetting).toInt(); par >= kMinDealtPar && par <= kMaxDealtPar) {
        choice.par = par;
    }
    return choice;
}

void PracticeChoice::saveTo(Profile& profile) const {
    profile.setSetting(kModeSetting, QString::fromStdString(std::string(nameOf(mode))));
    profile.setSetting(kParSetting, par.value_or(0));
}

int PracticeChoice::parFor(const Profile& profile) const {
    const Rating rating = profile.practiceRating(mode);
    const std::vector<Result> recent = profile.recentPractice(mode);
    if (rating.games == 0 && !recent.empty()) {
        // They practised before there was a rating, and carry on where they were.
        return par.value_or(std::clamp(recent.back().par, kLeastRatedPar, kMostRatedPar));
    }
    return par.value_or(nearestPar(rating));
}

} // namespace orime
