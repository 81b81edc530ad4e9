#include "geometry/paper.h"

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "geometry/notation.h"
#include "tests/support/folds.h"
#include "tests/support/vectors.h"

namespace orime {
namespace {

Paper paperAfter(const std::string& folds) {
    return Paper(parseFolds(folds));
}

Folds anyFolds() {
    Random random(*rc::gen::arbitrary<std::uint64_t>());
    return test::randomFolds(random, *rc::gen::inRange(0, 10));
}

TEST(Paper, PassesTheReplayVectors) {
    for (const auto& known : test::readVectors("shape_replay.jsonl")) {
        SCOPED_TRACE(known.dump());
        const Paper paper = paperAfter(known["folds"]);
        const Silhouette silhouette = paper.silhouette();
        const Fraction match = matchOf(silhouette, paperAfter(known["target"]).silhouette());
        EXPECT_EQ(toString(areaOf(silhouette)), known["area"].get<std::string>());
        EXPECT_EQ(toString(paper.frontArea()), known["front"].get<std::string>());
        EXPECT_EQ(silhouette.holes(), known["holes"]);
        EXPECT_EQ(toString(match), known["iou"].get<std::string>());
        EXPECT_EQ(percentOf(match), known["percent"]);
        EXPECT_EQ(match == Fraction(1), known["solved"]);
    }
}

TEST(Paper, RefusesTheIllegalVectors) {
    for (const auto& known : test::readVectors("shape_illegal.jsonl")) {
        SCOPED_TRACE(known.dump());
        const auto refusal =
            paperAfter(known["after"]).refusal(parseFolds(known["fold"].get<std::string>())[0]);
        ASSERT_TRUE(refusal);
        EXPECT_EQ(codeOf(*refusal), known["refused"].get<std::string>());
    }
}

TEST(Paper, SilhouetteHasTrueCornersOnly) {
    const std::vector<Polygon> house{{{0, 0}, {16, 0}, {16, 8}, {8, 16}, {0, 8}}};
    EXPECT_EQ(paperAfter("SW12 SE-4").silhouette().rings(), house);
    EXPECT_EQ(paperAfter("W7 W4").silhouette(), paperAfter("W4").silhouette());
}

TEST(PaperProperty, LayersPutBackOnTheSheetHaveItsArea) {
    EXPECT_TRUE(rc::check([] {
        const Paper paper(anyFolds());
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
        Paper paper;
        for (const Fold fold : anyFolds()) {
            const Fraction before = areaOf(paper.silhouette());
            paper = paper.folded(fold);
            RC_ASSERT(areaOf(paper.silhouette()) < before);
        }
    }));
}

TEST(PaperProperty, MatchIsSymmetricAndFullOnlyForEqualSilhouettes) {
    EXPECT_TRUE(rc::check([] {
        const Silhouette first = Paper(anyFolds()).silhouette();
        const Silhouette second = Paper(anyFolds()).silhouette();
        RC_ASSERT(matchOf(first, second) == matchOf(second, first));
        RC_ASSERT((matchOf(first, second) == Fraction(1)) == (first == second));
        RC_ASSERT(matchOf(first, first) == Fraction(1));
    }));
}

} // namespace
} // namespace orime
