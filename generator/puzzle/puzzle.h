#pragma once

#include <optional>
#include <string>
#include <vector>

#include "generator/puzzle/goal.h"

namespace orime {

struct Puzzle {
    GoalPtr goal;
    std::optional<Folds> solution; ///< the shortest known; a ranked puzzle arrives with none
    std::optional<int> par;        ///< proven, unless it was read from a user's file
    std::string name;

    /// Its solution has its par, so that no search is needed for a shortest.
    bool hasShortestSolution() const { return solution && par == std::ssize(*solution); }
    /// Par, or else the length of the solution, which it must then have.
    int fewestKnownFolds() const { return par ? *par : static_cast<int>(solution.value().size()); }
};

/// The name under which results are stored: a hash of the goal alone.
std::string keyOf(const Goal& goal);

/// Makes every fold, past a win too. Throws InputError, naming the first that is refused.
PositionPtr replay(const Goal& goal, const Folds& folds);

/// `start`, then the paper after each fold. None may be refused.
std::vector<PositionPtr> positionsAlong(const PositionPtr& start, const Folds& folds);

/// The cut that follows the puzzle's solution, in a mode that ends in one.
std::optional<Fold> cutOf(const Puzzle& puzzle);

/// Every fold that the position does not refuse, in a fixed order: those in front, then any behind.
Folds legalFolds(const Position& position);

/// Searches for par. Cut short, it gives the recorded solution, unproven.
SearchResult solve(const Puzzle& puzzle, SearchLimits limits = {});

} // namespace orime
