#include "geometry/paper.h"

#include <gtest/gtest.h>

#include "geometry/notation.h"
#include "geometry/sheet.h"
#include "tests/support/vectors.h"

namespace orime {
namespace {

Paper paperAfter(const std::string& folds) {
    return Paper(Sheet::square(), parseFolds(folds));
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

} // namespace
} // namespace orime
