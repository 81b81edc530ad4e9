#pragma once

#include "app/player/background.h"
#include "app/player/progress/profile.h"

namespace orime {

/// Proves the par of puzzles that were won before it was known, so that their stars follow the proof. What is
/// waiting is kept in the profile, since the player may leave the puzzle, or the game, before the search
/// ends.
class ParProver {
public:
    /// Only a shared puzzle of very many folds comes near it.
    static constexpr std::chrono::seconds kBudget{30};

    explicit ParProver(Profile& profile);

    /// The puzzle needs a solution that fits in a share code.
    void add(const Puzzle& won);
    bool isBusy() const { return search_.isRunning(); }

private:
    QStringList waiting() const;
    void proveFirst();

    Profile& profile_;
    Background search_;
};

} // namespace orime
