#include "tests/sync/support/logs.h"

namespace orime::test {
namespace {

Moves followedBy(Moves moves, const Folds& folds) {
    for (const Fold fold : folds) {
        moves.push_back(Move::folding(fold));
    }
    return moves;
}

} // namespace

protocol::Time serverTime() {
    static const protocol::Time began =
        std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
    return began;
}

Date today() {
    return protocol::utcDate(serverTime());
}

Moves winningLog(Date date, Mode mode, int hints, int slips) {
    const Folds solution = dailyPuzzle(date, mode).solution.value();
    Moves log;
    for (int slip = 0; slip < slips; ++slip) {
        log.insert(log.end(), {Move::folding(solution.at(0)), Move::undo()});
    }
    log.insert(log.end(), hints, Move::hint());
    return followedBy(std::move(log), solution);
}

std::optional<Moves> longerLog(Date date, Mode mode) {
    const Puzzle puzzle = dailyPuzzle(date, mode);
    const PositionPtr start = puzzle.goal->start();
    for (const Fold first : legalFolds(*start)) {
        const SearchResult rest = start->after(first)->shortestFinish({.maxFolds = *puzzle.par});
        if (rest.folds && std::ssize(*rest.folds) == *puzzle.par) {
            return followedBy({Move::folding(first)}, *rest.folds);
        }
    }
    return std::nullopt;
}

Folds solutionOf(const GoalPtr& goal) {
    return goal->start()->shortestFinish({}).folds.value();
}

} // namespace orime::test
