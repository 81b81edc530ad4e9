#pragma once

#include <gtest/gtest.h>

#include "generator/puzzle/puzzle.h"
#include "geometry/notation.h"

namespace orime::test {

/// The recorded solution wins in par folds, and a fresh search finds nothing shorter.
inline testing::AssertionResult hasItsPar(const Puzzle& puzzle) {
    const Folds& solution = puzzle.solution.value();
    if (puzzle.par != std::ssize(solution) || !replay(*puzzle.goal, solution)->solved()) {
        return testing::AssertionFailure() << toString(solution) << " does not win in par";
    }
    const SearchResult shorter = puzzle.goal->start()->shortestFinish({.maxFolds = *puzzle.par - 1});
    if (shorter.folds || !shorter.proven) {
        return testing::AssertionFailure() << toString(solution) << " is not proven shortest";
    }
    return testing::AssertionSuccess();
}

} // namespace orime::test
