#pragma once

#include <vector>

#include "game/move.h"
#include "game/score.h"

// What a log tells of the way to a win. An attempt's log is its moves().
namespace orime {

/// One fold that was made.
struct Try {
    Fold fold;
    bool stayed = true; ///< it is in the final paper; one that was undone and made again is a new try

    bool operator==(const Try&) const = default;
};

/// Every fold of the log, in order.
std::vector<Try> storyOf(const Moves& log);

/// How many folds were made, undone and redone ones included.
int triesOf(const Moves& log);

/// The folds that are in the paper at the end of the log.
Folds foldsThatStayed(const Moves& log);

/// A three-star win that took no more tries than par.
constexpr bool isClean(Score score, int tries, int par) {
    return score.stars(par) == kMaxStars && tries <= par;
}

} // namespace orime
