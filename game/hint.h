#pragma once

#include <optional>

#include "game/attempt.h"
#include "generator/puzzle/puzzle.h"

namespace orime {

struct Hint {
    int undos = 0; ///< how many folds to take back first
    Fold fold;     ///< the one to make next

    bool operator==(const Hint&) const = default;
};

/// The next fold of a shortest finish, if one exists within par + 1 folds in all; else the fewest undos after
/// which one does. The attempt must not be solved, and the puzzle needs its par or a solution. A search that
/// is cut short falls back on the recorded solution, and gives nothing if there is none. It may take seconds.
std::optional<Hint> findHint(const Puzzle& puzzle, const Attempt& attempt, const SearchLimits& limits = {});

/// What is left of a hint once the player makes that move, with that many folds in the paper before it. A
/// hint to undo lasts while it is followed, and then becomes the fold that it names.
std::optional<Hint> hintAfter(const Hint& hint, Move move, int foldsBefore);

/// The attempt's latest hint, if it still stands. It is searched for again, since a log does not hold it.
std::optional<Hint> findStandingHint(const Puzzle& puzzle, const Attempt& attempt,
                                     const SearchLimits& limits = {});

} // namespace orime
