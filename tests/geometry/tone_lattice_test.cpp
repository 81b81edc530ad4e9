#include "geometry/tone_lattice.h"

#include <unordered_set>
#include <vector>

#include <gmock/gmock.h>

#include "geometry/figure/cover.h"
#include "geometry/input_error.h"
#include "geometry/lattice_outline.h"
#include "geometry/notation.h"
#include "geometry/paper.h"
#include "geometry/sheet.h"
#include "geometry/symmetry.h"
#include "tests/support/tone_folds.h"
#include "tests/support/vectors.h"

namespace orime {
namespace {

TonePicture pictureOfFolds(const std::string& folds) {
    return ToneLattice::after(Sheet::square(), parseFolds(folds)).fromAbove();
}

Fraction exactMatchOf(const Paper& paper, const TonePicture& target) {
    return matchOf(paper, outlineOf(target.outline), outlinesOf(target.front));
}

TEST(ToneLattice, BothGeometriesPassTheReplayVectors) {
    for (const auto& known : test::readVectors("tone_replay.jsonl")) {
        SCOPED_TRACE(known.dump());
        const TonePicture shown = pictureOfFolds(known["folds"]);
        const TonePicture target = pictureOfFolds(known["target"]);
        EXPECT_EQ(toString(Fraction(shown.outline.area(), kSquareTriangles)),
                  known["area"].get<std::string>());
        EXPECT_EQ(toString(Fraction(shown.front.area(), kSquareTriangles)),
                  known["front"].get<std::string>());
        EXPECT_EQ(toString(matchOf(shown, target)), known["iou"].get<std::string>());

        const Paper paper(Sheet::square(), parseFolds(known["folds"].get<std::string>()));
        EXPECT_EQ(toString(paper.frontArea()), known["front"].get<std::string>());
        EXPECT_EQ(toString(exactMatchOf(paper, target)), known["iou"].get<std::string>());
    }
}

TEST(ToneLattice, AFoldInFrontBringsUpWhatAFoldBehindPutUnder) {
    EXPECT_TRUE(pictureOfFolds("W6b").back().isEmpty());
    EXPECT_EQ(ToneLattice::after(Sheet::square(), parseFolds("W6b")).frontBelow(),
              pictureOfFolds("W6").back());
    EXPECT_EQ(pictureOfFolds("W6b W3").front, Sheet::square().folded(parseFolds("W4 W2")));
}

TEST(ToneLattice, AFoldBehindIsRefusedWhereOneInFrontIs) {
    EXPECT_THAT([] { pictureOfFolds("W4b W9b"); },
                testing::ThrowsMessage<InputError>(testing::StartsWith("fold 2, W9b: misses-paper")));
    EXPECT_EQ(Paper(Sheet::square()).refusal(parseFolds("W1b").front()), Refusal::OffBoard);
    EXPECT_FALSE(ToneLattice(Sheet::square()).foldedIfLegal(parseFolds("W1b")));
}

TEST(ToneLattice, ATargetsFigureShowsItsPicture) {
    Random random(1);
    for (int i = 0; i < 100; ++i) {
        const TonePicture picture =
            ToneLattice::after(Sheet::square(), test::randomToneFolds(random, 1 + i % 8)).fromAbove();
        const Figure figure = figureOf(picture);
        EXPECT_TRUE(figure.facesMatter);
        EXPECT_EQ(figure.patches.front(), figureOf(outlineOf(picture.outline)).patches.front());
        EXPECT_EQ(pictureOf(figure), picture);
        EXPECT_EQ(latticeInside(ringsOf(picture.front)), picture.front);
    }
}

TEST(ToneLattice, MovedFoldsKeepTheirSides) {
    const Symmetry mirror{.mirrorsX = true};
    EXPECT_EQ(toString(mirror.apply(parseFolds("W6b S5"))), "E2b S5");
}

TEST(SlowToneLattice, AgreesWithCgalOnTenThousandSequences) {
    for (std::uint64_t seed = 0; seed < 10'000; ++seed) {
        Random random(seed);
        Paper paper(Sheet::square());
        ToneLattice lattices(Sheet::square());
        for (int tries = random.between(1, 30), made = 0; tries > 0 && made < 8; --tries) {
            const FoldSide side = random.pick(kFoldSides);
            const Fold fold = random.pick(boardFolds()).on(side);
            if (!lattices.outline().reach().refusal(fold)) {
                paper = paper.folded(fold);
                lattices = lattices.folded(fold);
                ++made;
            }
        }
        ASSERT_EQ(exactMatchOf(paper, lattices.fromAbove()), Fraction(1)) << "seed " << seed;
        ASSERT_EQ(pictureOf(undersideOf(figureOf(paper))).front, lattices.frontBelow()) << "seed " << seed;
    }
}

struct TonePictureHash {
    std::size_t operator()(const TonePicture& picture) const {
        return 3 * LatticeHash()(picture.outline) + LatticeHash()(picture.front);
    }
};

/// Goes down every sequence of that many more folds.
void collectPictures(const ToneLattice& paper, int folds,
                     std::unordered_set<TonePicture, TonePictureHash>& pictures) {
    if (folds == 0) {
        pictures.insert(paper.fromAbove());
        return;
    }
    for (const Fold fold : paper.outline().reach().legalFolds()) {
        for (const FoldSide side : kFoldSides) {
            collectPictures(paper.folded(fold.on(side)), folds - 1, pictures);
        }
    }
}

TEST(SlowToneLattice, ReachesTheKnownNumbersOfPictures) {
    std::unordered_set<TonePicture, TonePictureHash> pictures;
    std::vector<std::size_t> firstReached;
    for (int folds = 0; folds <= 3; ++folds) {
        const std::size_t known = pictures.size();
        collectPictures(ToneLattice(Sheet::square()), folds, pictures);
        firstReached.push_back(pictures.size() - known);
    }
    EXPECT_THAT(firstReached, testing::ElementsAre(1, 144, 11'880, 739'094));
}

} // namespace
} // namespace orime
