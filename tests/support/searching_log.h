#pragma once

#include <vector>

#include "game/attempt.h"
#include "generator/content/levels.h"
#include "tests/support/plausible_moves.h"

namespace orime::test {

inline std::vector<Puzzle> levelsOfPar(Mode mode, int par) {
    std::vector<Puzzle> levels;
    for (const Pack& chapter : chaptersOf(mode)) {
        for (const Puzzle& level : chapter.puzzles) {
            if (level.par == par) {
                levels.push_back(level);
            }
        }
    }
    return levels;
}

/// Exactly that many folds of a player who searches, undoes and resets, and who does not win.
inline Moves searchingLog(const Puzzle& puzzle, int tries, Random& random) {
    Attempt attempt(puzzle.goal);
    while (tries > 0) {
        const std::optional<Fold> fold = searchingFold(puzzle, attempt.folds(), random);
        const bool goesBack = !fold || std::ssize(attempt.folds()) > puzzle.par || random.below(3) == 0;
        if (goesBack && !attempt.folds().empty()) {
            attempt.play(random.below(4) == 0 ? Move::reset() : Move::undo());
        } else if (fold && !attempt.position().after(*fold)->solved()) {
            attempt.play(Move::folding(*fold));
            --tries;
        }
    }
    return attempt.moves();
}

} // namespace orime::test
