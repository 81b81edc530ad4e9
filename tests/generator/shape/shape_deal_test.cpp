#include "generator/modes/shape/shape_deal.h"

#include <gtest/gtest.h>

#include "generator/modes/shape/catalogue.h"
#include "generator/modes/shape/challenge.h"
#include "geometry/lattice_outline.h"
#include "geometry/notation.h"
#include "geometry/paper.h"
#include "geometry/sheet.h"
#include "tests/support/baseline_solver.h"

namespace orime {
namespace {

/// Deals a run, each avoiding those before it, and has CGAL replay every solution to a match of exactly 1.
std::vector<Puzzle> dealRun(DealRequest request, int count, std::uint64_t seed) {
    Random random(seed);
    std::vector<Puzzle> puzzles;
    while (std::ssize(puzzles) < count) {
        const Puzzle& puzzle = puzzles.emplace_back(dealShape(request, random, {}).value());
        request.avoid.insert(puzzle.goal->likeness());
        const Folds& solution = puzzle.solution.value();
        EXPECT_EQ(puzzle.par, request.par);
        EXPECT_EQ(std::ssize(solution), request.par);
        EXPECT_FALSE(puzzle.goal->start()->solved());
        EXPECT_TRUE(replay(*puzzle.goal, solution)->solved()) << toString(solution);
        EXPECT_EQ(matchOf(Paper(Sheet::square(), solution).silhouette(),
                          outlineOf(Sheet::square().folded(solution))),
                  Fraction(1));
        EXPECT_TRUE(looksOf(Sheet::square().folded(solution)).isPlayable()) << toString(solution);
    }
    return puzzles;
}

std::size_t distinctShapes(const std::vector<Puzzle>& puzzles) {
    std::set<std::string> likenesses;
    for (const Puzzle& puzzle : puzzles) {
        likenesses.insert(puzzle.goal->likeness());
    }
    return likenesses.size();
}

class SlowShapeVariety : public testing::TestWithParam<int> {};

TEST_P(SlowShapeVariety, TwoHundredAllDifferAndMostAreNotConvex) {
    const std::vector<Puzzle> puzzles = dealRun({.par = GetParam()}, 200, 1);
    const auto count = [&puzzles](auto has) {
        return std::ranges::count_if(puzzles, [has](const Puzzle& puzzle) {
            return has(looksOf(Sheet::square().folded(*puzzle.solution)));
        });
    };
    EXPECT_EQ(distinctShapes(puzzles), 200U);
    EXPECT_GE(count([](const Looks& looks) { return looks.notches > 0; }), 140);
    EXPECT_LE(count([](const Looks& looks) { return looks.isStrip; }), 40);
    EXPECT_LE(count([](const Looks& looks) { return looks.onSheet < 50 || looks.tinyEdges > 0; }), 10);
}

INSTANTIATE_TEST_SUITE_P(SlowPar, SlowShapeVariety, testing::Values(3, 4, 5));

TEST(SlowShapeDeal, GentlePuzzlesYieldToTheRisingMatch) {
    const auto rising = [](const std::vector<Puzzle>& puzzles) {
        return std::ranges::count_if(puzzles, [](const Puzzle& puzzle) {
            const Challenge challenge = challengeOf(*puzzle.solution, 1);
            return challenge.yieldsToGreed && challenge.dips == 0;
        });
    };
    EXPECT_GE(rising(dealRun({.par = 3, .gentle = true}, 200, 2)), 190);
    EXPECT_GE(rising(dealRun({.par = 4, .gentle = true}, 50, 2)), 45);
    EXPECT_LE(rising(dealRun({.par = 4}, 20, 2)), 4);
}

TEST(SlowShapeDeal, RepeatsNoShapeWhileUnusedOnesRemain) {
    for (const int par : {1, 2}) {
        const auto all = catalogueOf(par).size();
        std::vector<Puzzle> puzzles = dealRun({.par = par}, static_cast<int>(all) + 3, 3);
        puzzles.resize(all);
        EXPECT_EQ(distinctShapes(puzzles), all);
    }
}

TEST(SlowShapeDeal, APlainSearchConfirmsPar) {
    for (int par = kMinDealtPar; par <= kMaxDealtPar; ++par) {
        for (const Puzzle& puzzle : dealRun({.par = par}, par < 6 ? 10 : 3, 4)) {
            EXPECT_FALSE(test::baselinePar(Sheet::square().region(), Sheet::square().folded(*puzzle.solution),
                                           par - 1))
                << toString(*puzzle.solution);
        }
    }
}

TEST(ShapeDeal, ASeedMeansTheSameEverywhere) {
    std::string dealt;
    for (int par = 1; par <= 5; ++par) {
        dealt += toString(*dealRun({.par = par}, 1, 2026).front().solution) + ", ";
    }
    dealt += toString(*dealRun({.par = 3, .gentle = true}, 1, 2026).front().solution);
    EXPECT_EQ(dealt, "NW0, N4 SE-2, S3 N-1 NW3, SE-1 SW13 S3 NW0, NW-1 SE-2 N4 SE1 NE8, S7 NE3 SE-4");
}

TEST(ShapeDeal, GivesNothingWhenStopped) {
    std::stop_source stopper;
    stopper.request_stop();
    Random random(1);
    EXPECT_FALSE(dealShape({.par = 6}, random, stopper.get_token()));
}

} // namespace
} // namespace orime
