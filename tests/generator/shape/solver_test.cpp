#include "generator/search/solver.h"

#include <thread>

#include <gtest/gtest.h>

#include "generator/modes/shape/catalogue.h"
#include "generator/search/frontier.h"
#include "generator/search/looks.h"
#include "geometry/notation.h"
#include "geometry/sheet.h"
#include "tests/support/baseline_solver.h"
#include "tests/support/folds.h"
#include "tests/support/vectors.h"

namespace orime {
namespace {

using namespace std::chrono_literals;

constexpr std::string_view kParEight = "NE12 SW15 W5 E0 NE6 NW-7 W3 N8 SE-14 SE-8";

Lattice made(std::string_view folds) {
    return Sheet::square().folded(parseFolds(folds));
}

void expectPar(const Lattice& paper, const Lattice& target, int par) {
    const SearchResult result = shortestWay(paper, target, {});
    EXPECT_TRUE(result.proven);
    ASSERT_TRUE(result.folds);
    EXPECT_EQ(std::ssize(*result.folds), par);
    EXPECT_EQ(paper.foldedIfLegal(*result.folds), target);
}

std::int64_t countByBruteForce(const Lattice& paper, const Lattice& target, int folds) {
    if (folds == 0) {
        return paper == target ? 1 : 0;
    }
    std::int64_t ways = 0;
    for (const Fold fold : paper.reach().legalFolds()) {
        ways += countByBruteForce(paper.folded(fold), target, folds - 1);
    }
    return ways;
}

TEST(SlowFrontier, CountsTheKnownSilhouettesToDepthFour) {
    Watch watch({});
    Frontier frontier(Sheet::square().region(), 0, kSearchCapacity);
    for (const std::size_t known : {72U, 2'466U, 60'065U, 1'069'624U}) {
        frontier.grow(watch, [](const Frontier::Node&, bool) { return true; });
        EXPECT_EQ(frontier.rim().size(), known);
    }
}

TEST(SlowCatalogue, CountsTheKnownShapes) {
    // All of them, those that are not convex, and those that are mirror-symmetric. Shifts by half
    // a cell count here; with whole cells alone, par 4 has 11,531 shapes, and 785 symmetric ones.
    const std::array<std::array<int, 3>, 4> known{
        {{12, 0, 12}, {133, 28, 69}, {1326, 722, 240}, {11528, 9692, 784}}};
    for (int par = 1; par <= kMaxCataloguedPar; ++par) {
        std::array<int, 3> counts{};
        for (const auto& [likeness, folds] : catalogueOf(par)) {
            const Looks looks = looksOf(Sheet::square().folded(folds));
            counts[0] += 1;
            counts[1] += looks.notches > 0 ? 1 : 0;
            counts[2] += looks.isSymmetric ? 1 : 0;
        }
        EXPECT_EQ(counts, known[par - 1]) << "par " << par;
    }
}

TEST(SlowShapeSolver, PassesTheParVectors) {
    for (const auto& known : test::readVectors("shape_par.jsonl")) {
        SCOPED_TRACE(known.dump());
        expectPar(Sheet::square().region(), made(known["target"].get<std::string>()), known["par"]);
    }
}

TEST(SlowShapeSolver, AgreesWithThePlainSearchFromFoldedPaper) {
    Random random(3);
    for (int i = 0; i < 300; ++i) {
        const Folds folds = test::randomFolds(random, 3 + i % 6);
        // A third start from paper that has nothing to do with the target.
        const Folds start =
            i % 3 == 0 ? test::randomFolds(random, 2) : Folds(folds.begin(), folds.begin() + i % 4);
        SCOPED_TRACE(toString(start) + " to " + toString(folds));
        const Lattice paper = Sheet::square().folded(start);
        const Lattice target = Sheet::square().folded(folds);
        if (const auto par = test::baselinePar(paper, target, 4)) {
            expectPar(paper, target, *par);
        } else {
            const SearchResult none = shortestWay(paper, target, {.maxFolds = 4});
            EXPECT_TRUE(none.proven && !none.folds);
        }
    }
}

TEST(SlowShapeSolver, ProvesParEight) {
    expectPar(Sheet::square().region(), made(kParEight), 8);
}

TEST(SlowShapeSolver, CountsEveryShortestWay) {
    Random random(4);
    for (int i = 0; i < 15; ++i) {
        const Folds folds = test::randomFolds(random, 1 + i % 5);
        const Lattice paper = Sheet::square().folded({folds.begin(), folds.begin() + std::max(0, i % 5 - 2)});
        const Lattice target = Sheet::square().folded(folds);
        const ShortestWays ways = shortestWays(paper, target, {}).value();
        EXPECT_EQ(ways.count, countByBruteForce(paper, target, static_cast<int>(ways.first.size())))
            << toString(folds);
    }
}

TEST(ShapeSolver, NeedsNoFoldsAtTheTarget) {
    expectPar(made("W4"), made("W4"), 0);
}

TEST(ShapeSolver, ProvesThatATargetIsOutOfReach) {
    for (const std::string_view strayed : {"W4 S4", "E4", "W5 S7"}) {
        const SearchResult result = shortestWay(made(strayed), made("W4"), {});
        EXPECT_TRUE(result.proven && !result.folds) << strayed;
    }
}

TEST(ShapeSolver, SaysSoWhenCutShort) {
    const auto isCutShort = [](const SearchLimits& limits, std::size_t capacity = kSearchCapacity) {
        const SearchResult result = shortestWay(Sheet::square().region(), made(kParEight), limits, capacity);
        return !result.proven && !result.folds;
    };
    EXPECT_TRUE(isCutShort({.budget = 0ms}));
    EXPECT_TRUE(isCutShort({.budget = 20ms}));
    EXPECT_TRUE(isCutShort({}, 2'000));

    std::stop_source stopper;
    const std::jthread other([&stopper] {
        std::this_thread::sleep_for(20ms);
        stopper.request_stop();
    });
    EXPECT_TRUE(isCutShort({.stop = stopper.get_token()}));
}

TEST(ShapeSolver, FindsAWayThroughALevelTooLargeToKeep) {
    const Lattice target = made("E1 SE-3 SE1 E3 E5 SW6");
    const SearchResult result = shortestWay(Sheet::square().region(), target, {}, 500);
    ASSERT_TRUE(result.proven);
    EXPECT_EQ(result.folds.value().size(), 4U);
    EXPECT_EQ(Sheet::square().folded(*result.folds), target);
}

} // namespace
} // namespace orime
