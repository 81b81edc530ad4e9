#include "game/hint.h"

#include <algorithm>

namespace orime {
namespace {

/// The way back to the recorded solution, and then along it.
Hint alongSolution(const Folds& solution, const Folds& made) {
    const auto [strayed, next] = std::ranges::mismatch(made, solution);
    return {static_cast<int>(made.end() - strayed), *next};
}

} // namespace

std::optional<Hint> findHint(const Puzzle& puzzle, const Attempt& attempt, const SearchLimits& limits) {
    using Clock = std::chrono::steady_clock;
    const Clock::time_point began = Clock::now();
    const int allowed = puzzle.fewestKnownFolds() + 1;
    const int made = static_cast<int>(attempt.folds().size());

    for (int kept = std::min(made, allowed - 1); kept >= 0; --kept) {
        SearchLimits remaining = limits;
        remaining.maxFolds = allowed - kept;
        if (limits.budget) {
            *remaining.budget -= std::chrono::duration_cast<std::chrono::milliseconds>(Clock::now() - began);
        }
        // With par proven, flat paper is known to have a finish, and the recorded one may be a shortest.
        const bool isKnown = kept == 0 && puzzle.hasShortestSolution();
        const SearchResult finish = isKnown ? SearchResult{puzzle.solution, true}
                                            : attempt.positions()[kept]->shortestFinish(remaining);
        if (finish.folds) {
            return Hint{made - kept, finish.folds->front()};
        }
        if (!finish.proven) {
            break;
        }
    }
    return puzzle.solution ? std::optional(alongSolution(*puzzle.solution, attempt.folds())) : std::nullopt;
}

std::optional<Hint> hintAfter(const Hint& hint, Move move, int foldsBefore) {
    if (move == Move::hint() || move == Move::lastHint()) {
        return hint;
    }
    const int left = hint.undos - (move == Move::reset() ? foldsBefore : 1);
    if (hint.undos == 0 || move.kind == Move::Kind::Fold || left < 0) {
        return std::nullopt;
    }
    return Hint{left, hint.fold};
}

std::optional<Hint> findStandingHint(const Puzzle& puzzle, const Attempt& attempt,
                                     const SearchLimits& limits) {
    const Moves& moves = attempt.moves();
    const auto latest = std::find_if(moves.rbegin(), moves.rend(), [](Move move) {
        return move == Move::hint() || move.kind == Move::Kind::Fold;
    });
    if (latest == moves.rend() || *latest != Move::hint()) {
        return std::nullopt;
    }
    Attempt earlier = Attempt::replay(attempt.goal(), {moves.begin(), latest.base()});
    std::optional<Hint> hint = findHint(puzzle, earlier, limits);
    for (auto move = latest.base(); hint && move != moves.end(); ++move) {
        hint = hintAfter(*hint, *move, static_cast<int>(earlier.folds().size()));
        earlier.play(*move);
    }
    return hint;
}

} // namespace orime
