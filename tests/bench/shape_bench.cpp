#include <algorithm>
#include <vector>

#include <benchmark/benchmark.h>

#include "generator/content/deal.h"
#include "generator/content/fresh_deal.h"
#include "generator/modes/shape/shape_goal.h"
#include "generator/search/solver.h"
#include "geometry/notation.h"
#include "geometry/paper.h"
#include "geometry/sheet.h"
#include "tests/bench/timings.h"
#include "tests/support/baseline_solver.h"
#include "tests/support/vectors.h"

namespace orime {
namespace {

/// The vectors end at par 7. These were found among random sequences.
const std::vector<std::string> kParEight{
    "NE12 SW15 W5 E0 NE6 NW-7 W3 N8 SE-14 SE-8",
    "SW9 SW7 SW4 N-2 SW2 E0 SW3 SW2",
};

std::vector<Folds> targetsOfPar(std::int64_t par) {
    std::vector<Folds> targets;
    for (const auto& known : test::readVectors("shape_par.jsonl")) {
        if (known["par"] == par) {
            targets.push_back(parseFolds(known["target"].get<std::string>()));
        }
    }
    if (par == 8) {
        std::ranges::transform(kParEight, std::back_inserter(targets), parseFolds);
    }
    return targets;
}

void shapeSolve(benchmark::State& state) {
    const std::vector<Folds> targets = targetsOfPar(state.range(0));
    Timings solver;
    for ([[maybe_unused]] auto iteration : state) {
        for (const Folds& folds : targets) {
            solver.time(
                [&] { return shortestWay(Sheet::square().region(), Sheet::square().folded(folds), {}); });
        }
    }
    solver.report(state);
}

void shapeSolveAgainstBaseline(benchmark::State& state) {
    const std::vector<Folds> targets = targetsOfPar(state.range(0));
    Timings solver;
    Timings baseline;
    for ([[maybe_unused]] auto iteration : state) {
        for (const Folds& folds : targets) {
            const Lattice target = Sheet::square().folded(folds);
            solver.time([&] { return shortestWay(Sheet::square().region(), target, {}); });
            baseline.time(
                [&] { return test::baselinePar(Sheet::square().region(), target, kMaxSolutionFolds); });
        }
    }
    solver.reportBeside(baseline, state);
}

/// From flat paper and after each of five random folds, with no recorded solution to lean on.
void shapeHint(benchmark::State& state) {
    const std::vector<Folds> targets = targetsOfPar(state.range(0));
    Random random(1);
    Timings hints;
    for ([[maybe_unused]] auto iteration : state) {
        for (const Folds& folds : targets) {
            timeHints({shapeGoalOf(folds), std::nullopt, static_cast<int>(state.range(0))}, random, hints);
        }
    }
    hints.report(state);
}

/// Hints on 20 fresh deals of par 5, beside those on as many deals on the square.
void shapeHintOnSheet(benchmark::State& state, Sheet sheet) {
    const auto timeOn = [](Sheet on) {
        constexpr int kDeals = 20;
        constexpr int kPar = 5;
        Random random(1);
        Timings hints;
        for (int i = 0; i < kDeals; ++i) {
            const GoalPtr goal = deal({.par = kPar, .fresh = true, .sheet = on}, random).value().goal;
            timeHints({goal, std::nullopt, kPar}, random, hints);
        }
        return hints;
    };
    for ([[maybe_unused]] auto iteration : state) {
        const Timings square = timeOn(Sheet::square());
        timeOn(sheet).reportBeside(square, state);
        state.counters["baseline_slowest_ms"] = square.slowest();
    }
}

void shapeDeal(benchmark::State& state) {
    Random random(1);
    Timings deals;
    for ([[maybe_unused]] auto iteration : state) {
        deals.time([&] { return deal({.par = static_cast<int>(state.range(0))}, random); });
    }
    deals.report(state);
}

/// For a player who has had a hundred puzzles lately. Dealing those makes the lists that a process keeps.
void shapeDealFresh(benchmark::State& state, const std::vector<int>& pars) {
    constexpr int kHadLately = 100;
    Random random(1);
    FreshRequest request{.today = parseDate("2027-03-01")};
    while (std::ssize(request.recent) < kHadLately) {
        noteRecent(request.recent, dealFresh(request, random).value().goal->likeness());
    }
    std::size_t dealt = 0;
    for ([[maybe_unused]] auto iteration : state) {
        request.par = pars[dealt++ % pars.size()];
        benchmark::DoNotOptimize(dealFresh(request, random));
    }
    state.SetItemsProcessed(state.iterations());
}

/// Five folds and their silhouette, in each geometry.
template <typename Replay>
void shapeReplay(benchmark::State& state, Replay replay) {
    const Folds folds = parseFolds("NE5 S6 W5 SE-1 N3");
    for ([[maybe_unused]] auto iteration : state) {
        benchmark::DoNotOptimize(replay(folds));
    }
}

BENCHMARK(shapeSolve)->ArgName("par")->DenseRange(4, 8)->Iterations(1)->Unit(benchmark::kMillisecond);
BENCHMARK(shapeSolveAgainstBaseline)
    ->ArgName("par")
    ->DenseRange(5, 6)
    ->Iterations(1)
    ->Unit(benchmark::kMillisecond);
BENCHMARK(shapeHint)->ArgName("par")->DenseRange(4, 6)->Iterations(1)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(shapeHintOnSheet, ribbon, Sheet::ribbon())->Iterations(1)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(shapeHintOnSheet, corner, Sheet::corner())->Iterations(1)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(shapeHintOnSheet, cross, Sheet::cross())->Iterations(1)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(shapeHintOnSheet, frame, Sheet::frame())->Iterations(1)->Unit(benchmark::kMillisecond);
BENCHMARK(shapeDeal)->ArgName("par")->DenseRange(3, 6)->Iterations(15)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(shapeDealFresh, par2, std::vector{2})->Iterations(200)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(shapeDealFresh, par3, std::vector{3})->Iterations(200)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(shapeDealFresh, par4, std::vector{4})->Iterations(200)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(shapeDealFresh, par5, std::vector{5})->Iterations(200)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(shapeDealFresh, par6, std::vector{6})->Iterations(200)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(shapeDealFresh, pars2to6, std::vector{2, 3, 4, 5, 6})
    ->Iterations(500)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(shapeReplay, lattice, [](const Folds& folds) { return Sheet::square().folded(folds); });
BENCHMARK_CAPTURE(shapeReplay, cgal,
                  [](const Folds& folds) { return Paper(Sheet::square(), folds).silhouette(); });

} // namespace
} // namespace orime
