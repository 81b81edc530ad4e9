#include "generator/modes/tone/tone_solver.h"

#include <chrono>

#include <gtest/gtest.h>

#include "generator/modes/tone/openings.h"
#include "generator/modes/tone/picture_form.h"
#include "generator/search/solver.h"
#include "geometry/notation.h"
#include "geometry/sheet.h"
#include "tests/support/baseline_tone_solver.h"
#include "tests/support/tone_folds.h"
#include "tests/support/vectors.h"

namespace orime {
namespace {

TonePicture targetOf(const std::string& folds) {
    return pictureAfter(parseFolds(folds));
}

/// The length of the way that the solver finds, which is checked to be legal and to win.
std::optional<int> provenPar(const ToneLattice& paper, const TonePicture& target, int maxFolds) {
    const SearchResult result = shortestWay(paper, target, {.maxFolds = maxFolds});
    EXPECT_TRUE(result.proven);
    if (!result.folds) {
        return std::nullopt;
    }
    EXPECT_EQ(paper.foldedIfLegal(*result.folds).value().fromAbove(), target) << toString(*result.folds);
    return static_cast<int>(result.folds->size());
}

TEST(ToneSolver, FacesCanCostFoldsThatTheOutlineDoesNot) {
    EXPECT_EQ(provenPar(ToneLattice(Sheet::square()), targetOf(""), 3), 0);
    EXPECT_EQ(shortestWay(ToneLattice(Sheet::square()), targetOf("W6"), {}).folds, parseFolds("W6"));
    EXPECT_EQ(shortestWay(ToneLattice(Sheet::square()), targetOf("W7b W6b"), {}).folds, parseFolds("W6b"));
    EXPECT_EQ(provenPar(ToneLattice(Sheet::square()), targetOf("W7b W5"), 3), 2);
    EXPECT_EQ(provenPar(ToneLattice(Sheet::square()), targetOf("W7b W5"), 1), std::nullopt);
}

TEST(ToneSolver, ProvesThatTheRightOutlineWithTheWrongFaceIsLost) {
    EXPECT_EQ(
        provenPar(ToneLattice::after(Sheet::square(), parseFolds("W6b")), targetOf("W6"), kMaxSolutionFolds),
        std::nullopt);
}

TEST(ToneSolver, SaysWhenItWasCutShort) {
    const TonePicture target = targetOf("W7 S7b NE3 SE-3b SW11 E2b N2");
    std::stop_source source;
    source.request_stop();
    for (const SearchResult& result :
         {shortestWay(ToneLattice(Sheet::square()), target, {.stop = source.get_token()}),
          shortestWay(ToneLattice(Sheet::square()), target, {.budget = std::chrono::milliseconds(0)}),
          shortestWay(ToneLattice(Sheet::square()), target, {}, 100)}) {
        EXPECT_FALSE(result.proven);
        EXPECT_FALSE(result.folds);
    }
}

TEST(SlowToneSolver, PassesTheParVectors) {
    for (const auto& known : test::readVectors("tone_par.jsonl")) {
        SCOPED_TRACE(known.dump());
        const TonePicture target = targetOf(known["target"]);
        EXPECT_EQ(provenPar(ToneLattice(Sheet::square()), target, kMaxSolutionFolds),
                  known["par"].get<int>());
        EXPECT_EQ(std::ssize(shortestWay(Sheet::square().region(), target.outline, {}).folds.value()),
                  known["outline_par"].get<int>());
    }
}

TEST(SlowToneSolver, ThePlainSearchPassesTheParVectorsAsFarAsItLooks) {
    constexpr int kMostFolds = 4;
    for (const auto& known : test::readVectors("tone_par.jsonl")) {
        const int par = known["par"];
        EXPECT_EQ(test::baselinePar(ToneLattice(Sheet::square()), targetOf(known["target"]), kMostFolds),
                  par <= kMostFolds ? std::optional(par) : std::nullopt)
            << known;
    }
}

TEST(SlowToneSolver, AgreesWithThePlainSearchFromRightAndWrongPositions) {
    constexpr int kMostFolds = 4;
    Random random(1);
    int finished = 0;
    for (int i = 0; i < 300; ++i) {
        Folds folds = test::randomToneFolds(random, 2 + i % 5);
        const TonePicture target = pictureAfter(folds);
        folds.resize(random.below(static_cast<int>(folds.size())));
        // The outline stays within reach, and only the faces may not.
        if (!folds.empty() && i % 2 == 0) {
            folds.back().side = folds.back().isBehind() ? FoldSide::InFront : FoldSide::Behind;
        }
        const ToneLattice paper = ToneLattice::after(Sheet::square(), folds);
        const std::optional<int> par = provenPar(paper, target, kMostFolds);
        ASSERT_EQ(par, test::baselinePar(paper, target, kMostFolds)) << "case " << i;
        finished += static_cast<int>(par.has_value());
    }
    EXPECT_GT(finished, 100);
    EXPECT_LT(finished, 280);
}

TEST(Openings, FacingsThatGiveWayForRoomAreWorkedOutAgain) {
    const auto facingsAfterTwoFolds = [](std::size_t capacity) {
        Watch watch({});
        Openings openings(ToneLattice(Sheet::square()), 0, capacity);
        openings.grow(watch);
        openings.grow(watch);
        std::size_t count = 0;
        for (std::size_t outline = 0; outline < openings.rim().size(); ++outline) {
            for (const Openings::Facing& facing : openings.facingsOf(outline, watch)) {
                EXPECT_EQ(ToneLattice::after(Sheet::square(), openings.wayTo(facing)), facing.paper);
                ++count;
            }
        }
        return count;
    };
    const std::size_t all = facingsAfterTwoFolds(kToneSearchCapacity);
    EXPECT_EQ(facingsAfterTwoFolds(all / 3), all);
}

} // namespace
} // namespace orime
