#include "generator/modes/cut/cut_deal.h"

#include <algorithm>
#include <functional>
#include <map>
#include <vector>

#include "generator/modes/cut/cut_goal.h"
#include "generator/modes/cut/cut_solver.h"
#include "generator/modes/cut/pattern_measures.h"
#include "generator/modes/cut/pattern_sampling.h"

// Random folds and a random cut always make a pattern that can be won. Of those that prove to have the par
// asked for, the best-looking is dealt. Every score is a whole number.

namespace orime {
namespace {

constexpr int kSamples = 600;
constexpr int kFreshSamples = 150;

/// Up to this much chance is added to a score, so that the same few patterns do not always win.
constexpr int kPatternLuck = 24;

/// Below par 3 patterns are few, and all can be listed. Above, this many samples with nothing new end the
/// search for an unused one.
constexpr int kMaxListedPar = 2;
constexpr int kMostSamples = 40'000;

std::optional<Puzzle> bestPatternOf(const std::vector<Lattice>& patterns, const DealRequest& request,
                                    Random& random, const std::stop_token& stop) {
    std::multimap<int, Puzzle, std::greater<>> ranked;
    for (const Lattice& sampled : patterns) {
        const Lattice pattern = request.fresh ? sampled : withMirrorUpright(sampled);
        if (!isPlayablePattern(pattern)) {
            continue;
        }
        const CutLattice flat = CutLattice::flat(pattern);
        const std::optional<Folds> way = shortestWay(flat, {.maxFolds = request.par, .stop = stop}).folds;
        if (!way || std::ssize(*way) != request.par || request.avoid.contains(likenessOfPattern(pattern))) {
            continue;
        }
        const int trap = misleadsGreed(pattern, request.par) ? (request.gentle ? -40 : 8) : 0;
        ranked.emplace(appealOfPattern(pattern) + trap + random.below(kPatternLuck),
                       Puzzle{cutGoalOf(pattern), way, request.par});
    }
    return ranked.empty() ? std::nullopt : std::optional(ranked.begin()->second);
}

} // namespace

std::optional<Puzzle> dealCut(const DealRequest& request, Random& random, const std::stop_token& stop) {
    const bool isListed = request.par <= kMaxListedPar;
    const int batch = (request.fresh ? kFreshSamples : kSamples) * std::max(1, request.par - 3);
    // Fresh deals go to many players at once, who should seldom get the same one.
    const Halving halving = request.fresh ? Halving::ByChance : Halving::Often;
    std::optional<Puzzle> puzzle;
    for (int sampled = 0; !puzzle && sampled < (isListed ? kSamples : kMostSamples) && !stop.stop_requested();
         sampled += batch) {
        puzzle = bestPatternOf(samplePatterns(request.par, batch, halving, random), request, random, stop);
    }
    if (!puzzle && isListed) {
        puzzle = bestPatternOf(everyPatternOf(request.par), request, random, stop);
    }
    if (stop.stop_requested()) {
        return std::nullopt;
    }
    return puzzle ? puzzle
                  : dealCut({request.mode, request.par, request.gentle, {}, request.fresh}, random, stop);
}

} // namespace orime
