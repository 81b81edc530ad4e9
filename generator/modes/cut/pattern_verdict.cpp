#include "generator/modes/cut/pattern_verdict.h"

#include "generator/modes/cut/cut_goal.h"
#include "generator/modes/cut/cut_moves.h"
#include "generator/modes/cut/cut_solver.h"
#include "geometry/lattice_outline.h"

namespace orime {

PatternVerdict verdictOn(const Lattice& pattern, const SearchLimits& limits) {
    using enum PatternVerdict::Kind;
    const CutLattice flat = CutLattice::flat(pattern);
    if (flat.keep.isEmpty() || flat.lose.isEmpty()) {
        return {Blank};
    }
    if (!isOnePiece(pattern)) {
        return {InPieces};
    }
    if (mixesSlopes(flat.edges())) {
        return {MixesSlopes};
    }
    const auto [way, isProven] = shortestWay(flat, limits);
    if (!way) {
        return {isProven ? HasNoWay : Unknown};
    }
    if (way->empty()) {
        return {NeedsNoFold};
    }
    return {HasWay, Puzzle{cutGoalOf(pattern), way, static_cast<int>(way->size())}};
}

} // namespace orime
