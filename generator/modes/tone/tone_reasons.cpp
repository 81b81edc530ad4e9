#include "generator/modes/tone/tone_reasons.h"

#include <algorithm>
#include <span>

#include "generator/modes/tone/tone_solver.h"
#include "generator/search/bounds.h"
#include "generator/search/solver.h"

namespace orime {
namespace {

/// Where the wrong face shows after those creases, on the choice of sides that leaves least of it.
Lattice leastClash(const ToneLattice& paper, std::span<const Fold> creases, const TonePicture& target) {
    if (creases.empty()) {
        return clashOf(paper.fromAbove(), target);
    }
    const auto on = [&](FoldSide side) {
        return leastClash(paper.folded(creases.front().on(side)), creases.subspan(1), target);
    };
    return std::ranges::min(on(FoldSide::InFront), on(FoldSide::Behind), {}, &Lattice::area);
}

} // namespace

std::optional<Reason> whyNoPicture(const ToneLattice& paper, const TonePicture& target,
                                   const SearchLimits& limits) {
    const std::optional<Folds> creases = shortestWay(paper.outline(), target.outline, limits).folds;
    if (!creases) {
        return whyOutOfBounds(paper.outline(), target.outline, limits.maxFolds);
    }
    if (const SearchResult finish = shortestWay(paper, target, limits); finish.folds || !finish.proven) {
        return std::nullopt;
    }
    return Reason{.kind = Reason::Kind::WrongFace,
                  .foldsLeft = limits.maxFolds,
                  .evidence = {.target = leastClash(paper, *creases, target)}};
}

} // namespace orime
