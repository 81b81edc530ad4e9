#include "generator/modes/cut/cut_reasons.h"

#include <algorithm>
#include <cmath>

#include "generator/modes/cut/cut_moves.h"

namespace orime {
namespace {

/// A fold lays at most two lines on one.
bool hasTooManyLines(const CutLattice& paper, int folds) {
    return paper.lines() > std::ldexp(1, folds);
}

} // namespace

std::optional<Reason> whyNoCut(const CutLattice& paper, int folds) {
    const Evidence lines{.lines = paper.edges()};
    if (hasTooManyLines(paper, folds)) {
        return Reason{Reason::Kind::TooManyLines, folds, paper.lines(), lines};
    }
    const auto leavesTooMany = [folds](const CutMove& move) {
        return hasTooManyLines(move.paper, folds - 1);
    };
    if (folds > 0 && paper.lines() > 1 && std::ranges::all_of(movesOf(paper), leavesTooMany)) {
        return Reason{Reason::Kind::NoMirror, folds, paper.lines(), lines};
    }
    return std::nullopt;
}

} // namespace orime
