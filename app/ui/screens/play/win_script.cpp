#include "app/ui/screens/play/win_script.h"

#include <algorithm>

#include "app/scenery/gait.h"
#include "game/score.h"

namespace orime {
namespace {

constexpr double kLandingSeconds = 0.45;
constexpr double kCuttingSeconds = 0.9; // as long as the sound of three strokes
constexpr double kFallingSeconds = 0.75;
constexpr double kPaintingSeconds = 0.9;
constexpr double kSettlingSeconds = 0.8;
constexpr double kHardestPar = 6;

} // namespace

double eased(double way) {
    const double part = std::clamp(way, 0.0, 1.0);
    return part * part * (3 - 2 * part);
}

WinScript::WinScript(int folds, int par, int stars, bool isCut)
    : folds_(folds),
      grandeur_(std::min(1.0, (par - 1) / (kHardestPar - 1)) * (stars + 1) / (kMaxStars + 1)),
      isCut_(isCut) {}

double WinScript::openingStart() const {
    return kLandingSeconds + (isCut_ ? kCuttingSeconds + kFallingSeconds : 0);
}

double WinScript::openingSeconds() const {
    return isCut_ ? std::min(3.2, 0.3 + 0.5 * folds_) : std::min(0.6, 0.15 + 0.08 * folds_);
}

double WinScript::refoldingSeconds() const {
    return isCut_ ? 0 : std::min(2.0, 0.34 * folds_);
}

double WinScript::standingSeconds() const {
    return 0.9 + 1.4 * grandeur_;
}

double WinScript::seconds() const {
    return openingStart() + openingSeconds() + refoldingSeconds() + kPaintingSeconds + standingSeconds() +
           kSettlingSeconds + kSettleSeconds;
}

WinMoment WinScript::at(double second) const {
    const double cutting = isCut_ ? second - kLandingSeconds : 0;
    const double opening = second - openingStart();
    const double refolding = opening - openingSeconds();
    const double painting = refolding - refoldingSeconds();
    const double standing = painting - kPaintingSeconds;
    const double settling = standing - standingSeconds();

    // The winning fold is half way over as the show begins.
    double folded = folds_ - 0.5 * std::max(0.0, 1 - 2 * second / kLandingSeconds);
    if (refolding > 0) {
        folded = isCut_ ? 0 : folds_ * std::min(1.0, refolding / refoldingSeconds());
    } else if (opening > 0) {
        folded = folds_ * (1 - opening / openingSeconds());
    }
    return {.folded = folded,
            .centred = eased(second / kLandingSeconds),
            .cut = std::clamp(cutting / kCuttingSeconds, 0.0, 1.0),
            .fallen = std::clamp((cutting - kCuttingSeconds) / kFallingSeconds, 0.0, 1.0),
            .painted = eased(painting / kPaintingSeconds),
            .stars = std::clamp(standing / 0.8 + 0.3, 0.0, 1.0),
            .alive = std::max(0.0, standing),
            .settled = eased(settling / kSettlingSeconds),
            .cheering = std::max(0.0, settling - kSettlingSeconds)};
}

std::map<double, Sound> WinScript::sounds() const {
    if (!isCut_) {
        return {{0, Sound::Win}};
    }
    std::map<double, Sound> all{{kLandingSeconds, Sound::Snip},
                                {openingStart() + openingSeconds(), Sound::Win}};
    for (int fold = 0; fold < folds_; ++fold) {
        all[openingStart() + openingSeconds() * fold / folds_] = Sound::Unfold;
    }
    return all;
}

} // namespace orime
