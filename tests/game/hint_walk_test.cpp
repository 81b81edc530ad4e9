#include <ranges>
#include <utility>

#include <gtest/gtest.h>

#include "game/hint.h"
#include "generator/content/deal.h"
#include "geometry/notation.h"

namespace orime {
namespace {

/// Makes up to that many random folds, stopping short of a win.
void stray(Attempt& attempt, int count, Random& random) {
    for (int i = 0; i < count; ++i) {
        const Folds legal = legalFolds(attempt.position());
        if (legal.empty()) {
            return;
        }
        if (const Fold fold = random.pick(legal); !attempt.position().after(fold)->solved()) {
            attempt.play(Move::folding(fold));
        }
    }
}

/// An undo hint may come first, and only first: from there on each hint is a step of a shortest finish.
void followHints(const Puzzle& puzzle, Attempt& attempt) {
    const int allowed = puzzle.par.value() + 1;
    if (const Hint first = findHint(puzzle, attempt).value(); first.undos > 0) {
        for (int i = 0; i < first.undos; ++i) {
            const int left = allowed - static_cast<int>(attempt.folds().size());
            ASSERT_FALSE(attempt.position().shortestFinish({.maxFolds = std::max(0, left)}).folds)
                << "too many undos";
            attempt.play(Move::undo());
        }
        ASSERT_FALSE(attempt.play(Move::folding(first.fold)));
    }
    while (!attempt.solved()) {
        ASSERT_LT(std::ssize(attempt.folds()), allowed);
        const Hint hint = findHint(puzzle, attempt).value();
        ASSERT_EQ(hint.undos, 0);
        ASSERT_FALSE(attempt.play(Move::folding(hint.fold)));
    }
}

TEST(SlowHintWalk, FromWrongPositionsHintsWinWithinOneOverPar) {
    Random random(5);
    for (const Mode mode : kModes) {
        for (int i = 0; i < 25; ++i) {
            // As a ranked puzzle does, it comes with no solution to fall back on.
            Puzzle puzzle = deal({.mode = mode, .par = 1 + i % 5}, random).value();
            const Folds solution = std::exchange(puzzle.solution, std::nullopt).value();
            for (int walk = 0; walk < 12; ++walk) {
                Attempt attempt(puzzle.goal);
                for (const Fold fold : solution | std::views::take(random.below(*puzzle.par))) {
                    attempt.play(Move::folding(fold));
                }
                stray(attempt, 1 + walk % 6, random);
                SCOPED_TRACE(toString(attempt.folds()) + ", for " + toString(solution));
                ASSERT_NO_FATAL_FAILURE(followHints(puzzle, attempt));
            }
        }
    }
}

} // namespace
} // namespace orime
