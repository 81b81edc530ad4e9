#include <cmath>
#include <numbers>
#include <set>

#include <gtest/gtest.h>

#include "generator/find/facing.h"
#include "generator/find/finder.h"
#include "generator/modes/shape/shape_goal.h"
#include "generator/puzzle/guide_goal.h"
#include "generator/puzzle/random.h"
#include "generator/search/looks.h"
#include "geometry/notation.h"

namespace orime {
namespace {

const Ring kCatsHead{{4, 0},     {6.5, 0.7}, {7.7, 3}, {7.4, 8},  {5.2, 5.8},
                     {2.8, 5.8}, {0.6, 8},   {0.3, 3}, {1.5, 0.7}};

std::vector<Suggestion> likeliestFor(const Ring& corners, std::int64_t work) {
    FindRequest request = kFindWhileDrawing;
    request.work = work;
    Finder finder(Outline(corners), request);
    while (finder.advance()) {
    }
    return finder.suggestions();
}

Lattice paperOf(const Suggestion& suggestion) {
    return sheetOf(*suggestion.puzzle.goal).folded(suggestion.puzzle.solution.value());
}

Ring starOf(int tips, double innerRadius) {
    Ring star;
    for (int i = 0; i < 2 * tips; ++i) {
        const double angle = std::numbers::pi * i / tips;
        star.push_back(Point{-std::sin(angle), std::cos(angle)} * (i % 2 == 0 ? 4 : innerRadius));
    }
    return star;
}

TEST(Likeness, IsWholeForTheSameShapeAtAnySizeAndTurnsWithIt) {
    const Ring flag{{0, 0}, {1, 0}, {1, 4}, {6, 6}, {0, 8}};
    EXPECT_EQ(likenessOf(Contour(flag), Contour(Pose{3, {5, -2}}.apply(flag))), 1);
    const Folds folds = parseFolds("S4 NE3 NW5");
    for (const Symmetry symmetry : kSymmetries) {
        EXPECT_GT(likenessOf(contourOf(Sheet::square().folded(folds)).turned(symmetry),
                             contourOf(Sheet::square().folded(symmetry.apply(folds)))),
                  0.95);
    }
}

TEST(Likeness, EarsCountForMoreThanArea) {
    // The blob shares far more of the head's area.
    const Ring blob{{4, 0}, {6.5, 0.7}, {7.7, 3}, {7.4, 6}, {4, 6.8}, {0.6, 6}, {0.3, 3}, {1.5, 0.7}};
    const Ring narrowCat{{3, 0}, {5, 0}, {6.5, 2}, {6.5, 8}, {4.8, 5.8}, {3.2, 5.8}, {1.5, 8}, {1.5, 2}};
    EXPECT_GT(likenessOf(Contour(kCatsHead), Contour(narrowCat)),
              likenessOf(Contour(kCatsHead), Contour(blob)) + 0.1);
}

TEST(Likeness, ACatsHeadComesBackWithEarsAndWithNoNearCopies) {
    const std::vector<Suggestion> found = likeliestFor(kCatsHead, 300'000);
    ASSERT_EQ(std::ssize(found), kFindWhileDrawing.count);
    EXPECT_GE(looksOf(paperOf(found[0])).notches, 1);
    EXPECT_EQ(looksOf(paperOf(found[0])).points, 2);
    EXPECT_TRUE(found[0].comesClose());
    for (std::size_t i = 0; i < found.size(); ++i) {
        EXPECT_TRUE(replay(*found[i].puzzle.goal, found[i].puzzle.solution.value())->solved());
        for (std::size_t earlier = 0; earlier < i; ++earlier) {
            EXPECT_LT(likenessOf(contourOf(paperOf(found[i])), contourOf(paperOf(found[earlier]))), 0.85);
        }
    }
}

TEST(Likeness, ASymmetricOutlinesFirstSuggestionIsSymmetric) {
    Random random(7);
    for (int drawing = 0; drawing < 20; ++drawing) {
        Ring corners;
        for (int level = 0; level <= 4; ++level) {
            corners.push_back({0.4 + 0.1 * random.below(36), 1.7 * level});
        }
        for (int level = 4; level >= 0; --level) {
            corners.push_back({-corners[level].x, corners[level].y});
        }
        EXPECT_TRUE(
            isSymmetricAcross(paperOf(likeliestFor(corners, 2000 << drawing % 5).at(0)), Direction::E))
            << drawing;
    }
}

TEST(Likeness, AnotherSheetIsTakenWhereItDoesBetter) {
    const Suggestion tee =
        likeliestFor({{3, 0}, {5, 0}, {5, 3}, {8, 3}, {8, 5}, {0, 5}, {0, 3}, {3, 3}}, 30'000).at(0);
    EXPECT_FALSE(sheetOf(*tee.puzzle.goal).isSquare());
    EXPECT_EQ(tee.match, Fraction(1));
    const Suggestion house = likeliestFor({{0, 0}, {8, 0}, {8, 4}, {4, 8}, {0, 4}}, 30'000).at(0);
    EXPECT_TRUE(sheetOf(*house.puzzle.goal).isSquare());
    EXPECT_EQ(house.percentAlike(), 100);
}

TEST(Likeness, NothingComesCloseToASeaUrchin) {
    EXPECT_FALSE(likeliestFor(starOf(9, 1.8), 30'000).at(0).comesClose());
}

TEST(Likeness, TheCornersShapesCanFaceOtherWaysThanTheSheetCan) {
    const Folds folds = parseFolds("N6 E5 NW0");
    std::set<Lattice::Rows> papers;
    for (const Folds& way : waysToEachFacing(Sheet::corner(), folds)) {
        EXPECT_EQ(way.size(), folds.size());
        EXPECT_EQ(shapeGoalOf(way, Sheet::corner())->likeness(),
                  shapeGoalOf(folds, Sheet::corner())->likeness());
        papers.insert(Sheet::corner().folded(way).rows());
    }
    EXPECT_GT(papers.size(), Sheet::corner().symmetries().size());
}

} // namespace
} // namespace orime
