#include "generator/modes/tone/tone_deal.h"

#include <algorithm>
#include <set>

#include <gtest/gtest.h>

#include "generator/content/deal.h"
#include "generator/modes/tone/picture_challenge.h"
#include "generator/modes/tone/picture_form.h"
#include "generator/modes/tone/picture_likeness.h"
#include "generator/modes/tone/tone_sampling.h"
#include "geometry/notation.h"
#include "tests/support/baseline_tone_solver.h"
#include "tests/support/folds.h"

namespace orime {
namespace {

PictureLooks looksAfter(const std::string& folds) {
    return looksOf(pictureAfter(parseFolds(folds)));
}

/// The solutions of a run of deals, each avoiding those before it. deal() has CGAL replay every one.
std::vector<Folds> dealPictures(DealRequest request, int count) {
    Random random(1);
    std::vector<Folds> solutions;
    while (std::ssize(solutions) < count) {
        const Puzzle puzzle = deal(request, random).value();
        EXPECT_EQ(puzzle.par, request.par);
        EXPECT_EQ(std::ssize(puzzle.solution.value()), request.par);
        EXPECT_TRUE(request.avoid.insert(puzzle.goal->likeness()).second) << toString(*puzzle.solution);
        EXPECT_TRUE(looksOf(pictureAfter(*puzzle.solution)).isPlayable()) << toString(*puzzle.solution);
        solutions.push_back(*puzzle.solution);
    }
    return solutions;
}

bool makesSymmetricPicture(const Folds& folds) {
    return looksOf(pictureAfter(folds)).isSymmetric();
}

TEST(PictureLooks, CountsRegionsAndFindsMirrors) {
    const PictureLooks house = looksAfter("SW12 SE-4");
    EXPECT_EQ(house.regions, 2);
    EXPECT_EQ(house.lesserTone, kSquareTriangles / 4);
    EXPECT_TRUE(house.hasSquareMirror && !house.hasDiagonalMirror && !house.isStriped && house.isPlayable());
    EXPECT_FALSE(looksAfter("SW12 SE-4b").isSymmetric());
    EXPECT_TRUE(looksAfter("SW12").hasDiagonalMirror);
    EXPECT_GT(appealOf(house), appealOf(looksAfter("SW12 SE-4b")));
    EXPECT_GT(appealOf(house), appealOf(looksAfter("W6")));
}

TEST(PictureLooks, OneToneSpecksAndRunsOfStripesAreNotDealt) {
    EXPECT_FALSE(looksAfter("W6b").isPlayable());
    EXPECT_FALSE(looksAfter("SW14").isPlayable());
    EXPECT_EQ(looksAfter("W6 NE1").specks, 1);
    EXPECT_FALSE(looksAfter("W6 NE1").isPlayable());
    EXPECT_TRUE(looksAfter("W6").isStriped && looksAfter("W6").isPlayable());
    EXPECT_TRUE(looksAfter("W7 E1").isStriped && !looksAfter("W7 E1").isPlayable());
}

TEST(PictureChallenge, TellsWhichSidesMatter) {
    const PictureChallenge both = pictureChallengeOf(parseFolds("SW12 SE-4b"));
    EXPECT_EQ(both.mustGoInFront, 1);
    EXPECT_EQ(both.mustGoBehind, 1);
    EXPECT_EQ(thoughtOf(both), 0);
    EXPECT_EQ(pictureChallengeOf(parseFolds("W3b")).largeFlaps, 1);
    EXPECT_EQ(pictureChallengeOf(parseFolds("W6b W4")).orderedPairs, 1);
    EXPECT_EQ(toString(inFrontWherePossible(parseFolds("SW14b W4"))), "SW14b W4");
    // After the first fold the paper is alike on both sides, and the second lays it exactly on itself.
    EXPECT_EQ(toString(inFrontWherePossible(parseFolds("W4b S4b"))), "W4b S4");
}

TEST(ToneDeal, ASeedDealsTheSamePuzzleAgain) {
    EXPECT_EQ(dealPictures({.mode = Mode::Tone, .par = 3}, 2),
              dealPictures({.mode = Mode::Tone, .par = 3}, 2));
}

TEST(ToneDeal, GivesNothingOnceStopped) {
    std::stop_source source;
    source.request_stop();
    Random random(1);
    EXPECT_FALSE(deal({.mode = Mode::Tone, .par = 6}, random, source.get_token()));
}

TEST(ToneDeal, RepeatsAPictureOnlyWhenNoOtherIsLeft) {
    std::set<std::string> playable;
    for (const Folds& folds : allToneSequences(1)) {
        if (looksOf(pictureAfter(folds)).isPlayable()) {
            playable.insert(likenessOf(pictureAfter(folds)));
        }
    }
    ASSERT_GT(playable.size(), 5U);
    for (const bool fresh : {false, true}) {
        dealPictures({.mode = Mode::Tone, .par = 1, .fresh = fresh}, static_cast<int>(playable.size()));
        Random random(1);
        const DealRequest none{.mode = Mode::Tone, .par = 1, .avoid = playable, .fresh = fresh};
        EXPECT_TRUE(playable.contains(deal(none, random).value().goal->likeness()));
    }
}

class SlowToneDeal : public testing::TestWithParam<int> {};

TEST_P(SlowToneDeal, MostAreSymmetricAndNeedBothSidesAndThePlainSearchConfirmsPar) {
    const int par = GetParam();
    const std::vector<Folds> solutions = dealPictures({.mode = Mode::Tone, .par = par}, 20);
    EXPECT_GE(std::ranges::count_if(solutions, makesSymmetricPicture), 15);
    EXPECT_GE(std::ranges::count_if(
                  solutions, [](const Folds& folds) { return pictureChallengeOf(folds).needsBothSides(); }),
              10);
    for (int i = 0; i < (par < 6 ? 20 : 2); ++i) {
        EXPECT_FALSE(test::baselinePar(ToneLattice(Sheet::square()), pictureAfter(solutions[i]), par - 1))
            << toString(solutions[i]);
    }
}

TEST_P(SlowToneDeal, FreshOnesAreOfEveryKind) {
    const std::vector<Folds> solutions =
        dealPictures({.mode = Mode::Tone, .par = GetParam(), .fresh = true}, 40);
    EXPECT_GE(std::ranges::count_if(solutions, makesSymmetricPicture), 10);
    EXPECT_LT(std::ranges::count_if(solutions, makesSymmetricPicture), 40);
}

INSTANTIATE_TEST_SUITE_P(, SlowToneDeal, testing::Range(3, kMaxDealtPar + 1),
                         testing::PrintToStringParamName());

TEST(SlowGentleToneDeal, TakesLessThought) {
    const auto thoughtOfRun = [](bool gentle) {
        int thought = 0;
        for (const Folds& folds : dealPictures({.mode = Mode::Tone, .par = 4, .gentle = gentle}, 15)) {
            thought += thoughtOf(pictureChallengeOf(folds));
        }
        return thought;
    };
    EXPECT_LT(2 * thoughtOfRun(true), thoughtOfRun(false));
}

} // namespace
} // namespace orime
