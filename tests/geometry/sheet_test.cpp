#include "geometry/sheet.h"

#include <cstdlib>
#include <stdexcept>

#include <gmock/gmock.h>

#include "geometry/crease_pattern.h"
#include "geometry/figure/cover.h"
#include "geometry/lattice_outline.h"
#include "geometry/notation.h"
#include "geometry/paper.h"
#include "tests/support/folds.h"
#include "tests/support/sheets.h"

namespace orime {
namespace {

/// In eighths. The lines must all be upright or level.
int lengthOfAll(const CreasePattern& pattern, CreasePattern::Kind kind) {
    int length = 0;
    for (const CreasePattern::Line& line : pattern.lines) {
        const Vertex from = pattern.corners[line.from].onSheet;
        const Vertex to = pattern.corners[line.to].onSheet;
        length += line.kind == kind ? std::abs(to.x - from.x) + std::abs(to.y - from.y) : 0;
    }
    return length / kVertexScale;
}

TEST(Sheets, TheirAreasAreFractionsOfTheSquare) {
    const auto areaOfFlat = [](const Sheet& sheet) { return areaOf(Paper(sheet).silhouette()); };
    EXPECT_EQ(areaOfFlat(Sheet::square()), Fraction(1));
    EXPECT_EQ(areaOfFlat(test::ribbon()), Fraction(32, 64));
    EXPECT_EQ(areaOfFlat(test::corner()), Fraction(39, 64));
    EXPECT_EQ(areaOfFlat(test::cross()), Fraction(28, 64));
    EXPECT_EQ(areaOfFlat(test::frame()), Fraction(48, 64));
    EXPECT_EQ(Paper(test::frame()).silhouette().holes(), 1);
}

TEST(Sheets, OneIsTheSameHoweverItIsPutTogether) {
    const Sheet halves({{0, 0, 5, 8}, {3, 0, 8, 8}});
    EXPECT_EQ(halves, Sheet::square());
    EXPECT_EQ(Paper(halves), Paper(Sheet::square()));
    EXPECT_EQ(halves.panels().size(), 1U);
    EXPECT_NE(test::frame(), Sheet::square());
}

TEST(Sheets, WhatIsNoPieceOfPaperIsRefused) {
    using Rectangles = std::vector<Sheet::Rectangle>;
    for (const Rectangles& rectangles : {Rectangles{}, Rectangles{{0, 0, 0, 8}}, Rectangles{{-5, 0, 1, 1}},
                                         Rectangles{{0, 0, 2, 2}, {2, 2, 4, 4}}, Rectangles{{0, 0, 9, 8}}}) {
        EXPECT_THROW(Sheet{rectangles}, std::invalid_argument);
    }
}

TEST(Sheets, EachDecidesWhichFoldsAreLegal) {
    EXPECT_EQ(test::ribbon().folded(parseFolds("W10")), Sheet({Sheet::Rectangle{-4, 3, 10, 5}}).region());
    EXPECT_THROW(Sheet::square().folded(parseFolds("W10")), InputError);
    EXPECT_THROW(test::ribbon().folded(parseFolds("S6")), InputError);
    EXPECT_THROW(Paper(test::ribbon(), parseFolds("S6")), InputError);
}

TEST(Sheets, PaperLatticesAndFigureAgreeOnEach) {
    Random random(25);
    for (const Sheet& sheet : test::otherSheets()) {
        for (int i = 0; i < 24; ++i) {
            Folds folds = test::randomFolds(random, i % 6, sheet);
            for (Fold& fold : folds) {
                fold.side = random.pick(kFoldSides);
            }
            SCOPED_TRACE(toString(folds));
            const Paper paper(sheet, folds);
            const Lattice lattice = sheet.folded(folds);
            EXPECT_EQ(paper.silhouette(), outlineOf(lattice));
            EXPECT_EQ(pictureOf(figureOf(paper)), ToneLattice::after(sheet, folds).fromAbove());
            for (const Fold fold : boardFolds()) {
                ASSERT_EQ(paper.refusal(fold), lattice.reach().refusal(fold)) << toString(fold);
            }
        }
    }
}

TEST(Sheets, ASeamIsNoCreaseUntilItIsFolded) {
    using enum CreasePattern::Kind;
    const CreasePattern flat = creasePatternOf(Paper(test::corner()));
    EXPECT_EQ(lengthOfAll(flat, Border), 32);
    EXPECT_EQ(lengthOfAll(flat, Seam), 6);
    EXPECT_EQ(lengthOfAll(flat, Valley) + lengthOfAll(flat, Mountain), 0);

    const CreasePattern along = creasePatternOf(Paper(test::corner(), parseFolds("W3")));
    EXPECT_EQ(lengthOfAll(along, Seam), 3);
    EXPECT_EQ(lengthOfAll(along, Valley), 3);

    const CreasePattern across = creasePatternOf(Paper(test::corner(), parseFolds("E1b")));
    EXPECT_EQ(lengthOfAll(across, Border), 32);
    EXPECT_EQ(lengthOfAll(across, Seam), 6);
    EXPECT_EQ(lengthOfAll(across, Mountain), 8);
}

} // namespace
} // namespace orime
