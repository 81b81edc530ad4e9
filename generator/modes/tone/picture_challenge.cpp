#include "generator/modes/tone/picture_challenge.h"

#include <algorithm>
#include <utility>

#include "generator/modes/tone/picture_form.h"
#include "geometry/sheet.h"

namespace orime {
namespace {

bool foldsInto(const Folds& folds, const TonePicture& target) {
    const std::optional<ToneLattice> paper = ToneLattice(Sheet::square()).foldedIfLegal(folds);
    return paper && paper->fromAbove() == target;
}

bool sideMatters(Folds solution, std::size_t fold, const TonePicture& target) {
    solution[fold].side = solution[fold].isBehind() ? FoldSide::InFront : FoldSide::Behind;
    return !foldsInto(solution, target);
}

bool orderMatters(Folds solution, std::size_t later, const TonePicture& target) {
    std::swap(solution[later - 1], solution[later]);
    return !foldsInto(solution, target);
}

} // namespace

PictureChallenge pictureChallengeOf(const Folds& solution) {
    const TonePicture target = pictureAfter(solution);
    PictureChallenge challenge{.folds = static_cast<int>(solution.size())};
    ToneLattice paper(Sheet::square());
    for (std::size_t i = 0; i < solution.size(); ++i) {
        const Fold fold = solution[i];
        const ToneLattice next = paper.folded(fold);
        (fold.isBehind() ? challenge.mustGoBehind : challenge.mustGoInFront) +=
            static_cast<int>(sideMatters(solution, i, target));
        challenge.dips +=
            static_cast<int>(matchOf(next.fromAbove(), target) < matchOf(paper.fromAbove(), target));
        challenge.orderedPairs += static_cast<int>(i > 0 && orderMatters(solution, i, target));
        challenge.largeFlaps +=
            static_cast<int>(2 * (paper.outline() & Lattice::keptBy(fold)).area() < paper.outline().area());
        paper = next;
    }
    return challenge;
}

Folds inFrontWherePossible(Folds solution) {
    const TonePicture target = pictureAfter(solution);
    // Bringing one fold to the front can free another that was passed over.
    for (bool isChanged = true; std::exchange(isChanged, false);) {
        for (std::size_t i = 0; i < solution.size(); ++i) {
            if (solution[i].isBehind() && !sideMatters(solution, i, target)) {
                solution[i].side = FoldSide::InFront;
                isChanged = true;
            }
        }
    }
    return solution;
}

int thoughtOf(const PictureChallenge& challenge) {
    constexpr int kPerDip = 7;
    constexpr int kPerOrderedPair = 4;
    constexpr int kPerLargeFlap = 7;
    return kPerDip * challenge.dips + kPerOrderedPair * challenge.orderedPairs +
           kPerLargeFlap * challenge.largeFlaps;
}

int difficultyOf(const PictureChallenge& challenge, const PictureLooks& looks) {
    constexpr int kPerFurtherFold = 9;
    constexpr int kPerFoldBehind = 2;
    constexpr int kPercentOffSheetPerPoint = 10;
    constexpr int kEasiest = 1;
    constexpr int kHardest = 100;
    return std::clamp(kEasiest + kPerFurtherFold * (challenge.folds - 1) + thoughtOf(challenge) +
                          kPerFoldBehind * challenge.mustGoBehind +
                          (100 - looks.outline.onSheet) / kPercentOffSheetPerPoint,
                      kEasiest, kHardest);
}

} // namespace orime
