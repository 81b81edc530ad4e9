#include "app/ui/screens/play/win_script.h"

#include <algorithm>

#include "app/scenery/gait.h"
#include "game/score.h"

namespace orime {
namespace {

constexpr double kLandingSeconds = 0.45;
constexpr double kPaintingSeconds = 0.9;
constexpr double kSettlingSeconds = 0.8;
constexpr double kHardestPar = 6;

double eased(double way) {
    const double part = std::clamp(way, 0.0, 1.0);
    return part * part * (3 - 2 * part);
}

} // namespace

WinScript::WinScript(int folds, int par, int stars)
    : folds_(folds),
      grandeur_(std::min(1.0, (par - 1) / (kHardestPar - 1)) * (stars + 1) / (kMaxStars + 1)) {}

double WinScript::openingSeconds() const {
    return std::min(0.6, 0.15 + 0.08 * folds_);
}

double WinScript::refoldingSeconds() const {
    return std::min(2.0, 0.34 * folds_);
}

double WinScript::standingSeconds() const {
    return 0.9 + 1.4 * grandeur_;
}

double WinScript::seconds() const {
    return kLandingSeconds + openingSeconds() + refoldingSeconds() + kPaintingSeconds + standingSeconds() +
           kSettlingSeconds + kSettleSeconds;
}

WinMoment WinScript::at(double second) const {
    const double opening = second - kLandingSeconds;
    const double refolding = opening - openingSeconds();
    const double painting = refolding - refoldingSeconds();
    const double standing = painting - kPaintingSeconds;
    const double settling = standing - standingSeconds();

    // The winning fold is half way over as the show begins.
    double folded = folds_ - 0.5 * std::max(0.0, 1 - 2 * second / kLandingSeconds);
    if (refolding > 0) {
        folded = folds_ * std::min(1.0, refolding / refoldingSeconds());
    } else if (opening > 0) {
        folded = folds_ * (1 - opening / openingSeconds());
    }
    return {.folded = folded,
            .centred = eased(second / kLandingSeconds),
            .painted = eased(painting / kPaintingSeconds),
            .stars = std::clamp(standing / 0.8 + 0.3, 0.0, 1.0),
            .alive = std::max(0.0, standing),
            .settled = eased(settling / kSettlingSeconds),
            .cheering = std::max(0.0, settling - kSettlingSeconds)};
}

} // namespace orime
