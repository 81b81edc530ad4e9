#pragma once

#include <chrono>
#include <optional>
#include <stop_token>

#include "generator/puzzle/puzzle.h"

namespace orime {

/// What the solver makes of a puzzle.
struct Verdict {
    Folds shortest;                ///< the best known
    std::optional<int> difficulty; ///< only where that is proven to be par
};

/// The puzzle needs a solution.
inline Verdict verdictOn(const Puzzle& puzzle, std::chrono::seconds budget, const std::stop_token& stop) {
    const SearchResult found = solve(puzzle, {.budget = budget, .stop = stop});
    const Folds& shortest = found.folds.value();
    return {shortest, found.proven ? std::optional(puzzle.goal->difficulty(shortest, stop)) : std::nullopt};
}

} // namespace orime
