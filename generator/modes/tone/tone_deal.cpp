#include "generator/modes/tone/tone_deal.h"

#include <algorithm>
#include <functional>
#include <map>
#include <vector>

#include "generator/modes/tone/picture_challenge.h"
#include "generator/modes/tone/picture_form.h"
#include "generator/modes/tone/picture_likeness.h"
#include "generator/modes/tone/tone_goal.h"
#include "generator/modes/tone/tone_sampling.h"
#include "generator/modes/tone/tone_solver.h"
#include "geometry/sheet.h"

// Looks are cheap to judge and par is dear to prove. So random targets are ranked, and the first that proves
// to have the par asked for is dealt. Every score is a whole number.
namespace orime {
namespace {

/// A fresh deal takes the best of a handful, so that any playable picture can come up, and soon. Longer
/// sequences are less often symmetric, so it looks at more of them.
constexpr int triesFor(const DealRequest& request) {
    constexpr int kTries = 600;
    constexpr int kHandful = 8;
    return request.fresh ? kHandful * std::max(1, request.par - 2) : kTries;
}

/// Up to this much chance is added to a score, so that the same few pictures do not always win.
constexpr int kToneLuck = 20;

/// After so many tries that find nothing unused, nothing unused is taken to be left.
constexpr int kMostTries = 200'000;

int scoreOf(const PictureLooks& looks, const PictureChallenge& challenge, bool isGentle) {
    constexpr int kForBothSides = 12;
    constexpr int kPerSideThatMatters = 2;
    constexpr int kThoughtPerPoint = 4;
    const int thought = thoughtOf(challenge);
    return appealOf(looks) + (challenge.needsBothSides() ? kForBothSides : 0) +
           kPerSideThatMatters * (challenge.mustGoInFront + challenge.mustGoBehind) +
           (isGentle ? -2 * thought : thought / kThoughtPerPoint);
}

/// The playable ones that are not to be avoided, best first; equals stay in the order in which they came.
std::multimap<int, Folds, std::greater<>> rankPictures(const std::vector<Folds>& sequences,
                                                       const DealRequest& request, Random& random) {
    std::multimap<int, Folds, std::greater<>> ranked;
    for (const Folds& folds : sequences) {
        const TonePicture picture = pictureAfter(folds);
        if (!showsBothTones(picture) || request.avoid.contains(likenessOf(picture))) {
            continue;
        }
        if (const PictureLooks looks = looksOf(picture); looks.isPlayable()) {
            const int score = scoreOf(looks, pictureChallengeOf(folds), request.gentle);
            ranked.emplace(score + random.below(kToneLuck), folds);
        }
    }
    return ranked;
}

std::optional<Puzzle> bestPicture(const std::vector<Folds>& sequences, const DealRequest& request,
                                  Random& random, const std::stop_token& stop) {
    for (const auto& [score, folds] : rankPictures(sequences, request, random)) {
        std::optional<Puzzle> puzzle =
            tonePuzzleIfShortest(request.fresh ? folds : standingUpright(folds), stop);
        if (puzzle || stop.stop_requested()) {
            return puzzle;
        }
    }
    return std::nullopt;
}

std::optional<Puzzle> unusedPicture(const DealRequest& request, Random& random, const std::stop_token& stop) {
    // Easy pictures are scarce. When chance finds no unused one soon, a full list knows whether any is left.
    constexpr int kTriesBeforeListing = 600;
    const bool canList = request.par <= kMaxListedToneFolds;
    for (int tries = 0; tries < (canList ? kTriesBeforeListing : kMostTries); tries += triesFor(request)) {
        const std::vector<Folds> sequences = sampleToneSequences(request.par, triesFor(request), random);
        std::optional<Puzzle> puzzle = bestPicture(sequences, request, random, stop);
        if (puzzle || stop.stop_requested()) {
            return puzzle;
        }
    }
    return canList ? bestPicture(allToneSequences(request.par), request, random, stop) : std::nullopt;
}

} // namespace

std::optional<Puzzle> dealTone(const DealRequest& request, Random& random, const std::stop_token& stop) {
    std::optional<Puzzle> puzzle = unusedPicture(request, random, stop);
    while (!puzzle && !stop.stop_requested()) {
        puzzle = unusedPicture({request.mode, request.par, request.gentle, {}, request.fresh}, random, stop);
    }
    return stop.stop_requested() ? std::nullopt : puzzle;
}

std::optional<Puzzle> tonePuzzleIfShortest(const Folds& folds, const std::stop_token& stop) {
    const TonePicture target = pictureAfter(folds);
    const int par = static_cast<int>(folds.size());
    const SearchResult shorter = shortestWay(ToneLattice(Sheet::square()), target, {par - 1, {}, stop});
    if (shorter.folds || !shorter.proven) {
        return std::nullopt;
    }
    return Puzzle{toneGoalOf(target), inFrontWherePossible(folds), par, {}};
}

} // namespace orime
