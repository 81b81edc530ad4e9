#include "geometry/crease_pattern.h"

#include <algorithm>

#include <gtest/gtest.h>

#include "geometry/notation.h"
#include "geometry/sheet.h"

namespace orime {
namespace {

using Kind = CreasePattern::Kind;

CreasePattern patternAfter(std::string_view folds) {
    return creasePatternOf(Paper(Sheet::square(), parseFolds(folds)));
}

std::ptrdiff_t countOf(const CreasePattern& pattern, Kind kind) {
    return std::ranges::count(pattern.lines, kind, &CreasePattern::Line::kind);
}

TEST(CreasePattern, OfFlatPaperIsItsBorder) {
    const CreasePattern pattern = creasePatternOf(Paper(Sheet::square()));
    EXPECT_EQ(pattern.lines.size(), 4U);
    EXPECT_EQ(countOf(pattern, Kind::Border), 4);
    EXPECT_TRUE(pattern.overlaps.empty());
}

TEST(CreasePattern, HasAMountainWhereTheFoldedLayerShowedItsBack) {
    const CreasePattern pattern = patternAfter("W4 S4");
    EXPECT_EQ(countOf(pattern, Kind::Valley), 3);
    ASSERT_EQ(countOf(pattern, Kind::Mountain), 1);
    const auto mountain = std::ranges::find(pattern.lines, Kind::Mountain, &CreasePattern::Line::kind);
    const auto [left, right] =
        std::minmax(pattern.corners[mountain->from].onSheet, pattern.corners[mountain->to].onSheet);
    EXPECT_EQ(left, (Vertex{8, 8}));
    EXPECT_EQ(right, (Vertex{16, 8}));
    EXPECT_EQ(pattern.overlaps.size(), 6U);
}

TEST(CreasePattern, FlapsThatOnlyTouchDoNotOverlap) {
    const CreasePattern house = patternAfter("SW12 SE-4");
    ASSERT_EQ(house.overlaps.size(), 2U);
    EXPECT_EQ(house.overlaps[0].lower, 0);
    EXPECT_EQ(house.overlaps[1].lower, 0);
}

} // namespace
} // namespace orime
