#include "generator/find/outline.h"

#include <limits>
#include <numeric>

#include <gmock/gmock.h>

#include "generator/find/coverage.h"
#include "generator/find/ring_tools.h"
#include "generator/find/tracing.h"
#include "generator/modes/shape/sampling.h"
#include "geometry/lattice_outline.h"
#include "geometry/sheet.h"

namespace orime {
namespace {

using testing::HasSubstr;

std::string faultOfOutline(const Ring& corners) {
    try {
        return "accepted with " + std::to_string(Outline(corners).corners().size());
    } catch (const BadOutline& fault) {
        return fault.what();
    }
}

/// Each mark is a square of ten pixels.
Mask maskFrom(const std::vector<std::string>& rows) {
    Mask mask{10 * static_cast<int>(rows.front().size()), 10 * static_cast<int>(rows.size())};
    for (int pixel = 0; pixel < mask.width * mask.height; ++pixel) {
        mask.pixels.push_back(rows[pixel / mask.width / 10][pixel % mask.width / 10] == '#');
    }
    return mask;
}

TEST(DrawnOutline, UntidyCornersMakeTheSameOutline) {
    const Outline clean({{0, 0}, {4, 0}, {4, 3}, {0, 3}});
    EXPECT_EQ(Outline({{4, 3}, {4, 0}, {0, 0}, {0, 3}}), clean);
    EXPECT_EQ(Outline({{2, 0}, {4, 0}, {4, 0}, {4, 5}, {4, 3}, {0, 3}, {0, 0}, {2, 0}}), clean);
}

TEST(DrawnOutline, WhatIsNoOutlineIsRefusedByName) {
    EXPECT_EQ(faultOfOutline({{0, 0}, {4, 4}, {4, 0}, {0, 4}}), "the outline crosses itself at 2,2");
    EXPECT_EQ(faultOfOutline({{0, 0}, {2, 2}, {6, 3}, {6, 0}, {2, 2}, {0, 5}}),
              "the outline crosses itself at 2,2");
    EXPECT_EQ(faultOfOutline({{0, 0}, {4, 0}, {4, 4}, {2, 0}, {0, 4}}), "the outline crosses itself at 2,0");
    for (const Ring& empty :
         {Ring{}, Ring{{1, 1}}, Ring{{0, 0}, {2, 2}, {5, 5}}, Ring{{0, 0}, {0.1, 0}, {0, 0.1}}}) {
        EXPECT_THAT(faultOfOutline(empty), HasSubstr("is empty"));
    }
    EXPECT_THAT(faultOfOutline({{0, 0}, {33, 0}, {0, 1}}), HasSubstr("too large: it may be 32"));
    EXPECT_THAT(faultOfOutline({{0, 0}, {std::numeric_limits<double>::quiet_NaN(), 0}, {0, 1}}),
                HasSubstr("too large"));
    EXPECT_THAT(faultOfOutline(Ring(1001)), HasSubstr("1001 corners; the most is 1000"));
}

TEST(DrawnOutline, ASmallLoopIsCutOffAndALargeOneIsNot) {
    const Ring overshot{{-0.5, 0}, {6, 0}, {6, 6}, {0, 6}, {0, -0.5}};
    EXPECT_EQ(Outline(withoutLoops(overshot, 0.05)), Outline({{0, 0}, {6, 0}, {6, 6}, {0, 6}}));
    EXPECT_THAT(faultOfOutline(withoutLoops({{0, 0}, {4, 4}, {4, 0}, {0, 4}}, 0.05)), HasSubstr("crosses"));
}

TEST(DrawnOutline, CoverageIsExactOnTheGuideAndKeepsTheAreaOffIt) {
    Random random(3);
    for (const Folds& folds : sampleSequences(3, 40, random)) {
        const Lattice paper = Sheet::square().folded(folds);
        const Ring ring = figureOf(outlineOf(paper)).patches.front().rings.front();
        const Coverage shares = coverageOf(ring, 2);
        for (int triangle = 0; triangle < kBoardTriangles; ++triangle) {
            ASSERT_NEAR(shares[triangle], paper.has(triangle) ? 1 : 0, 1e-9) << triangle;
        }
        const Coverage smaller = coverageOf(Pose{0.5, {0.37, 1.21}}.apply(ring), 8);
        EXPECT_NEAR(std::accumulate(smaller.begin(), smaller.end(), 0.0), paper.area() / 4.0, 1e-6);
    }
}

TEST(DrawnOutline, TracingGivesTheLargestPieceFirstWithItsHolesAndFitsItToTheSheet) {
    const std::vector<Ring> pieces =
        piecesOf(maskFrom({"#....#", "#.....", "#.....", "#.....", "#.....", "####..", "#..#..", "####.#"}));
    ASSERT_EQ(pieces.size(), 3U);
    EXPECT_EQ(smoothedOutlineOf(pieces[0], poseOntoSheet(boundsOf(pieces[0]))),
              Outline({{2, 0}, {6, 0}, {6, 3}, {3, 3}, {3, 8}, {2, 8}}));
    EXPECT_TRUE(piecesOf(maskFrom({"..", ".."})).empty());
}

TEST(DrawnOutline, HairsAreOverlookedAndTipsAreNot) {
    const Ring whiskered{{0, 0}, {6, 0},   {6, 3}, {9, 3},   {9, 3.1}, {6, 3.1},
                         {6, 6}, {3.1, 6}, {3, 3}, {2.9, 6}, {0, 6}};
    const Ring bold = withoutHairs(whiskered, 0.4);
    EXPECT_NEAR(perimeterOf(bold), 24, 0.6);
    EXPECT_NEAR(signedAreaOf(bold), 36, 0.3);
    const Ring triangle{{0, 0}, {8, 0}, {4, 4}};
    EXPECT_EQ(withoutHairs(triangle, 0.4), triangle);
}

TEST(DrawnOutline, AnyNoiseIsTracedToAnOutlineOrToNothing) {
    Random random(5);
    int traced = 0;
    for (int percent = 10; percent < 100; percent += 10) {
        Mask mask{60, 40};
        for (int pixel = 0; pixel < mask.width * mask.height; ++pixel) {
            mask.pixels.push_back(random.below(100) < percent);
        }
        const Ring largest = piecesOf(mask).at(0);
        traced += smoothedOutlineOf(largest, poseOntoSheet(boundsOf(largest))) ? 1 : 0;
    }
    EXPECT_GE(traced, 6);
}

} // namespace
} // namespace orime
