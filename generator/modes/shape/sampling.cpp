#include "generator/modes/shape/sampling.h"

#include <unordered_set>
#include <utility>

#include "generator/search/looks.h"

namespace orime {

std::vector<Folds> sampleSequences(int length, int tries, Random& random, Sheet sheet) {
    std::vector<Folds> sequences;
    std::unordered_set<Lattice, LatticeHash> seen;
    for (int i = 0; i < tries; ++i) {
        Folds folds;
        Lattice paper = sheet.region();
        while (std::ssize(folds) < length && paper.area() > Looks::kLeastArea) {
            folds.push_back(random.pick(paper.reach().legalFolds()));
            paper = paper.folded(folds.back());
        }
        if (std::ssize(folds) == length && seen.insert(paper).second) {
            sequences.push_back(std::move(folds));
        }
    }
    return sequences;
}

} // namespace orime
