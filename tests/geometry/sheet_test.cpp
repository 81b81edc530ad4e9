#include "geometry/sheet.h"

#include <cstdlib>
#include <vector>

#include <gmock/gmock.h>

#include "geometry/crease_pattern.h"
#include "geometry/figure/cover.h"
#include "geometry/figure/seams.h"
#include "geometry/lattice_outline.h"
#include "geometry/notation.h"
#include "geometry/paper.h"
#include "tests/support/sheets.h"
#include "tests/support/tone_folds.h"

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
    EXPECT_EQ(areaOfFlat(Sheet::ribbon()), Fraction(32, 64));
    EXPECT_EQ(areaOfFlat(Sheet::corner()), Fraction(39, 64));
    EXPECT_EQ(areaOfFlat(Sheet::cross()), Fraction(28, 64));
    EXPECT_EQ(areaOfFlat(Sheet::frame()), Fraction(48, 64));
    EXPECT_EQ(Paper(Sheet::frame()).silhouette().holes(), 1);
}

TEST(Sheets, EachIsReadByItsNameAndNumber) {
    for (const Sheet sheet : kSheets) {
        EXPECT_EQ(parseSheet(sheet.name()), sheet);
        EXPECT_EQ(kSheets.at(sheet.number()), sheet);
    }
    EXPECT_EQ(parseSheet(" Ribbon "), Sheet::ribbon());
    EXPECT_THAT([] { parseSheet("disc"); },
                testing::ThrowsMessage<InputError>(
                    "unknown sheet: it must be square, ribbon, corner, cross or frame"));
}

TEST(Sheets, ASymmetryOfOneTakesItsFoldsToLegalFoldsThatLeaveTheSameArea) {
    std::vector<std::size_t> counts;
    Random random(3);
    for (const Sheet sheet : kSheets) {
        counts.push_back(sheet.symmetries().size());
        const Folds folds = test::randomFolds(random, 3, sheet);
        for (const Symmetry symmetry : sheet.symmetries()) {
            EXPECT_EQ(sheet.folded(symmetry.apply(folds)).area(), sheet.folded(folds).area()) << sheet.name();
        }
    }
    EXPECT_THAT(counts, testing::ElementsAre(8, 4, 2, 8, 8));
}

TEST(Sheets, EachDecidesWhichFoldsAreLegal) {
    EXPECT_EQ(figureOf(outlineOf(Sheet::ribbon().folded(parseFolds("W10")))).bounds(),
              (Box{{-4, 3}, {10, 5}}));
    EXPECT_THROW(Sheet::square().folded(parseFolds("W10")), InputError);
    EXPECT_THROW(Sheet::ribbon().folded(parseFolds("S6")), InputError);
    EXPECT_THROW(Paper(Sheet::ribbon(), parseFolds("S6")), InputError);
}

TEST(Sheets, PaperLatticesAndFigureAgreeOnEach) {
    Random random(25);
    for (const Sheet& sheet : kOtherSheets) {
        for (int i = 0; i < 24; ++i) {
            const Folds folds = test::randomToneFolds(random, i % 6, sheet);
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

TEST(Sheets, WithoutSeamsThePaperLooksTheSameAndFlatPaperIsOnePatch) {
    Random random(4);
    for (const Sheet sheet : kSheets) {
        const Figure flat = withoutSeams(figureOf(Paper(sheet)));
        ASSERT_EQ(flat.patches.size(), 1U);
        EXPECT_EQ(flat.patches.front().rings.size(), sheet == Sheet::frame() ? 2U : 1U);
        for (int i = 0; i < 12; ++i) {
            const Figure paper = figureOf(Paper(sheet, test::randomFolds(random, 1 + i % 4, sheet)));
            EXPECT_EQ(pictureOf(withoutSeams(paper)), pictureOf(paper));
            EXPECT_TRUE(!sheet.isSquare() || withoutSeams(paper) == paper);
        }
    }
    EXPECT_EQ(withoutSeams(figureOf(Paper(Sheet::frame(), parseFolds("W4")))).patches.size(), 2U);
}

TEST(Sheets, ASeamIsNoCreaseUntilItIsFolded) {
    using enum CreasePattern::Kind;
    const CreasePattern flat = creasePatternOf(Paper(Sheet::corner()));
    EXPECT_EQ(lengthOfAll(flat, Border), 32);
    EXPECT_EQ(lengthOfAll(flat, Seam), 6);
    EXPECT_EQ(lengthOfAll(flat, Valley) + lengthOfAll(flat, Mountain), 0);

    const CreasePattern along = creasePatternOf(Paper(Sheet::corner(), parseFolds("W3")));
    EXPECT_EQ(lengthOfAll(along, Seam), 3);
    EXPECT_EQ(lengthOfAll(along, Valley), 3);

    const CreasePattern across = creasePatternOf(Paper(Sheet::corner(), parseFolds("E1b")));
    EXPECT_EQ(lengthOfAll(across, Border), 32);
    EXPECT_EQ(lengthOfAll(across, Seam), 6);
    EXPECT_EQ(lengthOfAll(across, Mountain), 8);
}

} // namespace
} // namespace orime
