#include "tests/support/folds.h"

#include <algorithm>

#include "geometry/notation.h"
#include "geometry/paper.h"
#include "geometry/sheet.h"

namespace orime {

void PrintTo(Fold fold, std::ostream* out) {
    *out << toString(fold);
}

} // namespace orime

namespace orime::test {

Folds randomFolds(Random& random, int count, const Sheet& sheet) {
    Paper paper(sheet);
    Folds folds;
    while (std::ssize(folds) < count) {
        Folds candidates = boardFolds();
        random.shuffle(candidates);
        const auto legal = std::ranges::find_if(candidates, [&](Fold fold) { return !paper.refusal(fold); });
        if (legal == candidates.end()) {
            break;
        }
        paper = paper.folded(*legal);
        folds.push_back(*legal);
    }
    return folds;
}

} // namespace orime::test
