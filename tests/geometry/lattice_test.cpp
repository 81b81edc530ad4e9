#include "geometry/lattice.h"

#include <gmock/gmock.h>

#include "geometry/input_error.h"
#include "geometry/lattice_outline.h"
#include "geometry/notation.h"
#include "geometry/paper.h"
#include "geometry/sheet.h"
#include "geometry/symmetry.h"
#include "tests/support/folds.h"
#include "tests/support/sheets.h"
#include "tests/support/vectors.h"

namespace orime {
namespace {

Lattice latticeAfter(const std::string& folds) {
    return Sheet::square().folded(parseFolds(folds));
}

/// Tries random folds on both geometries, legal or not, until up to twelve have been made.
/// Counts those that end with a hole.
void expectAgreement(std::uint64_t seed, Sheet sheet, int& withHoles) {
    Random random(seed);
    Paper paper(sheet);
    Lattice lattice = sheet.region();
    for (int tries = random.between(1, 40), made = 0; tries > 0 && made < 12; --tries) {
        const Fold fold = random.pick(boardFolds());
        ASSERT_EQ(lattice.reach().refusal(fold), paper.refusal(fold)) << "seed " << seed;
        if (!paper.refusal(fold)) {
            paper = paper.folded(fold);
            lattice = lattice.folded(fold);
            ++made;
        }
    }
    const Silhouette silhouette = paper.silhouette();
    ASSERT_EQ(outlineOf(lattice), silhouette) << "seed " << seed;
    ASSERT_EQ(Fraction(lattice.area(), kSquareTriangles), areaOf(silhouette)) << "seed " << seed;
    if (silhouette.holes() > 0) {
        ++withHoles;
        ASSERT_EQ(matchOf(silhouette, Paper(sheet).silhouette()), matchOf(lattice, sheet.region()))
            << "seed " << seed;
    }
}

TEST(Lattice, PassesTheReplayVectors) {
    for (const auto& known : test::readVectors("shape_replay.jsonl")) {
        SCOPED_TRACE(known.dump());
        const Lattice paper = latticeAfter(known["folds"]);
        EXPECT_EQ(toString(Fraction(paper.area(), kSquareTriangles)), known["area"].get<std::string>());
        EXPECT_EQ(toString(matchOf(paper, latticeAfter(known["target"]))), known["iou"].get<std::string>());
        EXPECT_EQ(outlineOf(paper).holes(), known["holes"].get<int>());
        EXPECT_EQ(latticeInside(outlineOf(paper).rings()), paper);
        EXPECT_TRUE(isOnePiece(paper));
    }
}

TEST(Lattice, RefusesTheIllegalVectors) {
    for (const auto& known : test::readVectors("shape_illegal.jsonl")) {
        SCOPED_TRACE(known.dump());
        const Folds fold = parseFolds(known["fold"].get<std::string>());
        const Lattice paper = latticeAfter(known["after"]);
        EXPECT_EQ(codeOf(paper.reach().refusal(fold[0]).value()), known["refused"].get<std::string>());
        EXPECT_FALSE(paper.foldedIfLegal(fold));
    }
}

TEST(Lattice, NamesTheFoldThatIsRefused) {
    EXPECT_THAT([] { latticeAfter("W4 W9"); },
                testing::ThrowsMessage<InputError>(testing::StartsWith("fold 2, W9: misses-paper")));
}

TEST(Lattice, ShortcutsAgreeWithThePlainFold) {
    Random random(1);
    for (int i = 0; i < 200; ++i) {
        const Lattice paper = Sheet::square().folded(test::randomFolds(random, i % 6));
        const Foldable foldable(paper);
        const Folds legal = paper.reach().legalFolds();
        for (const Fold fold : boardFolds()) {
            ASSERT_EQ(std::ranges::count(legal, fold), paper.reach().refusal(fold) ? 0 : 1);
            ASSERT_EQ(foldable.folded(fold), paper.folded(fold));
        }
        const Fold fold = random.pick(boardFolds());
        Lattice image;
        for (const int triangle : paper.triangles()) {
            if (const auto mirrored = mirrorImageOf(triangle, fold)) {
                image.add(*mirrored);
            }
        }
        ASSERT_EQ(image, paper.mirrored(fold));
    }
}

TEST(Lattice, FoldedPaperHasAnEdgeOnItsCrease) {
    Random random(2);
    for (int i = 0; i < 200; ++i) {
        const Folds folds = test::randomFolds(random, 1 + i % 8);
        EXPECT_TRUE(Sheet::square().folded(folds).overlaps(Lattice::borderOf(folds.back())))
            << toString(folds);
    }
    EXPECT_FALSE(Sheet::square().region().overlaps(Lattice::borderOf({Direction::NE, 0})));
}

TEST(Symmetry, MovedFoldsMakeTheMovedShape) {
    const Folds folds = parseFolds("NE5 S6 W5 SE-1");
    for (const Symmetry symmetry : kSymmetries) {
        Lattice moved = Sheet::square().folded(folds);
        moved = symmetry.mirrorsX ? moved.flipped(Direction::E) : moved;
        moved = symmetry.mirrorsY ? moved.flipped(Direction::N) : moved;
        moved = symmetry.swapsAxes ? moved.flipped(Direction::NW) : moved;
        EXPECT_EQ(Sheet::square().folded(symmetry.apply(folds)), moved);
    }
    EXPECT_EQ(toString(Symmetry{true, false, true}.apply(parseFolds("W3 N1"), 5, 2)), "N2 E1");
}

TEST(SlowLattice, AgreesWithCgalOnTenThousandSequences) {
    int withHoles = 0;
    for (std::uint64_t seed = 0; seed < 10'000; ++seed) {
        ASSERT_NO_FATAL_FAILURE(expectAgreement(seed, Sheet::square(), withHoles));
    }
}

TEST(SlowLattice, AgreesWithCgalOnTenThousandSequencesOnTheOtherSheets) {
    int withHoles = 0;
    for (std::uint64_t seed = 0; seed < 10'000; ++seed) {
        ASSERT_NO_FATAL_FAILURE(
            expectAgreement(seed, kOtherSheets.at(seed % kOtherSheets.size()), withHoles));
    }
    EXPECT_GT(withHoles, 200);
    RecordProperty("withHoles", withHoles);
}

} // namespace
} // namespace orime
