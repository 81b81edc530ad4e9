#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "geometry/paper.h"
#include "geometry/sheet.h"
#include "tests/support/folds.h"

namespace orime {
namespace {

Folds anyFolds() {
    Random random(*rc::gen::arbitrary<std::uint64_t>());
    return test::randomFolds(random, *rc::gen::inRange(0, 10));
}

TEST(PaperProperty, LayersPutBackOnTheSheetHaveItsArea) {
    EXPECT_TRUE(rc::check([] {
        const Paper paper(Sheet::square(), anyFolds());
        Fraction total;
        for (const Layer& layer : paper.layers()) {
            total += areaOf(layer.outline);
            for (const Vertex corner : layer.outline) {
                const Vertex onSheet = layer.placement.toSheet(corner);
                RC_ASSERT(std::min(onSheet.x, onSheet.y) >= 0 && std::max(onSheet.x, onSheet.y) <= 16);
                RC_ASSERT(layer.placement.toBoard(onSheet) == corner);
            }
        }
        RC_ASSERT(total == Fraction(1));
    }));
}

TEST(PaperProperty, EveryFoldShrinksTheSilhouette) {
    EXPECT_TRUE(rc::check([] {
        Paper paper(Sheet::square());
        for (const Fold fold : anyFolds()) {
            const Fraction before = areaOf(paper.silhouette());
            paper = paper.folded(fold);
            RC_ASSERT(areaOf(paper.silhouette()) < before);
        }
    }));
}

TEST(PaperProperty, MatchIsSymmetricAndFullOnlyForEqualSilhouettes) {
    EXPECT_TRUE(rc::check([] {
        const Silhouette first = Paper(Sheet::square(), anyFolds()).silhouette();
        const Silhouette second = Paper(Sheet::square(), anyFolds()).silhouette();
        RC_ASSERT(matchOf(first, second) == matchOf(second, first));
        RC_ASSERT((matchOf(first, second) == Fraction(1)) == (first == second));
        RC_ASSERT(matchOf(first, first) == Fraction(1));
    }));
}

} // namespace
} // namespace orime
