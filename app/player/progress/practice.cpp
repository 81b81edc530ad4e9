#include "app/player/progress/practice.h"

#include <algorithm>

#include "app/player/progress/profile.h"
#include "generator/deal.h"

namespace orime {
namespace {

/// There are only twelve shapes of par 1, so following the results never goes down to them.
constexpr int kEasiestFollowedPar = 2;

constexpr auto kModeSetting = "practice/mode";
constexpr auto kParSetting = "practice/par";

} // namespace

int parFollowing(const std::vector<Result>& recent) {
    if (recent.empty()) {
        return kEasiestFollowedPar;
    }
    const Result& last = recent.back();
    const auto perfect = [&](const Result& result) {
        return result.par == last.par && result.stars() == kMaxStars;
    };
    int par = last.par;
    if (last.stars() == 1) {
        --par;
    } else if (recent.size() >= kRecentPractice &&
               std::all_of(recent.end() - kRecentPractice, recent.end(), perfect)) {
        ++par;
    }
    return std::clamp(par, kEasiestFollowedPar, kMaxDealtPar);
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
    return par.value_or(parFollowing(profile.recentPractice(mode)));
}

} // namespace orime
