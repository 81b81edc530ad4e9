#include "generator/modes/cut/cut_deal.h"

#include <algorithm>
#include <functional>
#include <map>
#include <unordered_set>
#include <vector>

#include "generator/modes/cut/cut_goal.h"
#include "generator/modes/cut/cut_solver.h"
#include "generator/modes/cut/pattern_measures.h"

// Random folds and a random cut always make a pattern that can be won. Many are ranked by looks, and the
// first that proves to have the par asked for is dealt. Every score is a whole number.

namespace orime {
namespace {

constexpr int kSamples = 400;
constexpr int kFreshSamples = 40;

/// Up to this much chance is added to a score, so that the same few patterns do not always win.
constexpr int kPatternLuck = 24;

/// Below par 3 patterns are few, and all can be listed. Above, this many samples with nothing new end the
/// search for an unused one.
constexpr int kMaxListedPar = 2;
constexpr int kMostSamples = 40'000;

/// Half the time a mirror of the paper, if it has one, which is what makes a pattern symmetric. Otherwise the
/// larger flap of two, since a small one seldom reaches the cut.
Fold sampleFold(const Lattice& paper, const Folds& legal, Random& random) {
    if (random.below(2) == 0) {
        const Foldable foldable(paper);
        Folds mirrors = legal;
        std::erase_if(mirrors, [&](Fold fold) { return foldable.mirrored(fold) != paper; });
        if (!mirrors.empty()) {
            return random.pick(mirrors);
        }
    }
    const Fold first = random.pick(legal);
    const Fold second = random.pick(legal);
    return paper.folded(first).area() <= paper.folded(second).area() ? first : second;
}

/// Nothing if the paper gets too small to go on.
std::optional<Lattice> samplePattern(int par, Random& random) {
    Lattice paper = Sheet::square().region();
    Folds folds;
    for (Folds legal = paper.reach().legalFolds(); !legal.empty(); legal = paper.reach().legalFolds()) {
        if (std::ssize(folds) == par) {
            const Fold line = random.pick(legal);
            return patternOf(folds, random.below(2) == 0 ? line : line.reversed());
        }
        folds.push_back(sampleFold(paper, legal, random));
        paper = paper.folded(folds.back());
    }
    return std::nullopt;
}

std::vector<Lattice> samplePatterns(int par, int count, Random& random) {
    std::vector<Lattice> patterns;
    for (int sample = 0; sample < count; ++sample) {
        if (const std::optional<Lattice> pattern = samplePattern(par, random)) {
            patterns.push_back(*pattern);
        }
    }
    return patterns;
}

/// Adds every pattern that is made by these folds, that many more, and a cut.
void listPatterns(const Folds& folds, int more, std::unordered_set<Lattice, LatticeHash>& seen,
                  std::vector<Lattice>& patterns) {
    // The other side of a crease gives the same patterns, so a fold needs only one, and a cut both.
    const Reach reach = Sheet::square().folded(folds).reach();
    for (const Fold line : reach.legalFolds()) {
        if (senseOf(line.direction) < 0 && !reach.refusal(line.reversed())) {
            continue;
        }
        if (more > 0) {
            Folds longer = folds;
            longer.push_back(line);
            listPatterns(longer, more - 1, seen, patterns);
            continue;
        }
        for (const Fold cut : {line, line.reversed()}) {
            if (const Lattice pattern = patternOf(folds, cut); seen.insert(pattern).second) {
                patterns.push_back(pattern);
            }
        }
    }
}

std::vector<Lattice> everyPatternOf(int par) {
    std::unordered_set<Lattice, LatticeHash> seen;
    std::vector<Lattice> patterns;
    listPatterns({}, par, seen, patterns);
    return patterns;
}

std::optional<Puzzle> bestPatternOf(const std::vector<Lattice>& patterns, const DealRequest& request,
                                    Random& random, const std::stop_token& stop) {
    std::multimap<int, Puzzle, std::greater<>> ranked;
    for (const Lattice& pattern : patterns) {
        // Par is quicker to prove than looks are to judge.
        const CutLattice flat = CutLattice::flat(pattern);
        const std::optional<Folds> way = shortestWay(flat, {.maxFolds = request.par, .stop = stop}).folds;
        if (!way || std::ssize(*way) != request.par || !isPlayablePattern(pattern) ||
            request.avoid.contains(likenessOfPattern(pattern))) {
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
    std::optional<Puzzle> puzzle;
    for (int sampled = 0; !puzzle && sampled < (isListed ? kSamples : kMostSamples) && !stop.stop_requested();
         sampled += batch) {
        puzzle = bestPatternOf(samplePatterns(request.par, batch, random), request, random, stop);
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
