#pragma once

#include "app/player/profile/wins.h"
#include "app/player/session/par_search.h"

namespace orime {

/// Proves the par of puzzles that were won before it was known, so that their stars follow the proof. What is
/// waiting is kept in the profile, since the player may leave the puzzle, or the game, before the search
/// ends.
class ParProver {
public:
    explicit ParProver(Wins& wins);

    /// The puzzle needs a solution that fits in a share code.
    void add(const Puzzle& won);
    bool isBusy() const { return search_.isRunning(); }

private:
    void proveFirst();
    void goOnAfter(const std::string& code);

    Wins& wins_;
    ParSearch search_{ParSearch::kFullBudget};
};

} // namespace orime
