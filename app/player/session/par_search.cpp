#include "app/player/session/par_search.h"

#include <utility>

namespace orime {

void ParSearch::run(Puzzle puzzle, std::function<void(const Verdict&)> done) {
    worker_.run(
        [puzzle = std::move(puzzle), budget = budget_, finds = finds_](const std::stop_token& stop) {
            const SearchResult found = solve(puzzle, {.budget = budget, .stop = stop});
            Verdict verdict{.shortest = found.folds.value(), .isProven = found.proven};
            if (verdict.isProven && finds == Finds::ParAndDifficulty) {
                verdict.difficulty = puzzle.goal->difficulty(verdict.shortest, stop);
            }
            return verdict;
        },
        std::move(done));
}

} // namespace orime
