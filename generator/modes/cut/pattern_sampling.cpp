#include "generator/modes/cut/pattern_sampling.h"

#include <optional>
#include <unordered_set>

#include "generator/modes/cut/cut_moves.h"
#include "geometry/cut_lattice.h"

namespace orime {
namespace {

/// A mirror of the paper, or else the larger flap of two, since a small one seldom reaches the cut.
Fold sampleFold(const Lattice& paper, const Folds& legal, Halving halving, Random& random) {
    if (halving == Halving::Often && random.below(2) == 0) {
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
std::optional<Lattice> samplePattern(int par, Halving halving, Random& random) {
    Lattice paper = Sheet::square().region();
    Folds folds;
    for (Folds legal = paper.reach().legalFolds(); !legal.empty(); legal = paper.reach().legalFolds()) {
        if (std::ssize(folds) == par) {
            const Fold line = random.pick(legal);
            return patternOf(folds, random.below(2) == 0 ? line : line.reversed());
        }
        folds.push_back(sampleFold(paper, legal, halving, random));
        paper = paper.folded(folds.back());
    }
    return std::nullopt;
}

/// Adds every pattern that is made by these folds, that many more, and a cut.
void listPatterns(const Folds& folds, int more, std::unordered_set<Lattice, LatticeHash>& seen,
                  std::vector<Lattice>& patterns) {
    // The other side of a crease gives the same patterns, so a fold needs only one, and a cut both.
    for (const Fold line : creasesOf(Sheet::square().folded(folds))) {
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

} // namespace

std::vector<Lattice> samplePatterns(int par, int tries, Halving halving, Random& random) {
    std::unordered_set<Lattice, LatticeHash> seen;
    std::vector<Lattice> patterns;
    for (int sample = 0; sample < tries; ++sample) {
        const std::optional<Lattice> pattern = samplePattern(par, halving, random);
        if (pattern && seen.insert(*pattern).second) {
            patterns.push_back(*pattern);
        }
    }
    return patterns;
}

std::vector<Lattice> everyPatternOf(int par) {
    std::unordered_set<Lattice, LatticeHash> seen;
    std::vector<Lattice> patterns;
    listPatterns({}, par, seen, patterns);
    return patterns;
}

} // namespace orime
