#include <vector>

#include <benchmark/benchmark.h>

#include "game/last_fold.h"
#include "generator/content/deal.h"
#include "generator/modes/cut/cut_solver.h"
#include "generator/modes/cut/nearest_pattern.h"
#include "generator/puzzle/guide_goal.h"
#include "tests/bench/timings.h"
#include "tests/support/baseline_cut_solver.h"

namespace orime {
namespace {

/// With no recorded solution to lean on.
std::vector<Puzzle> cutsOfPar(std::int64_t par) {
    constexpr int kCount = 12;
    Random random(1);
    std::vector<Puzzle> puzzles;
    for (int count = 0; count < kCount; ++count) {
        puzzles.push_back(
            deal({.mode = Mode::Cut, .par = static_cast<int>(par), .fresh = true}, random).value());
        puzzles.back().solution.reset();
    }
    return puzzles;
}

/// Both kinds of hint from flat paper, each of which is a whole search.
void cutHintAgainstBaseline(benchmark::State& state) {
    Timings hints;
    Timings baseline;
    const std::vector<Puzzle> puzzles = cutsOfPar(state.range(0));
    for ([[maybe_unused]] auto iteration : state) {
        for (const Puzzle& puzzle : puzzles) {
            hints.time([&] { return findHint(puzzle, Attempt(puzzle.goal)); });
            hints.time([&] { return findLastFold(puzzle); });
            baseline.time([&] {
                return test::baselinePar(CutLattice::flat(GuideGoal::of(*puzzle.goal).outline()),
                                         *puzzle.par);
            });
        }
    }
    hints.reportBeside(baseline, state);
}

void cutHintAfterRandomFolds(benchmark::State& state) {
    const std::vector<Puzzle> puzzles = cutsOfPar(state.range(0));
    Random random(1);
    Timings hints;
    for ([[maybe_unused]] auto iteration : state) {
        for (const Puzzle& puzzle : puzzles) {
            timeHints(puzzle, random, hints);
        }
    }
    hints.report(state);
}

/// The plain search is given a second for each, so its median is at least what is shown.
void cutPaintedPatterns(benchmark::State& state) {
    Random random(1);
    Timings solver;
    Timings baseline;
    for ([[maybe_unused]] auto iteration : state) {
        const CutLattice flat = CutLattice::flat(test::paintedPattern(random));
        SearchResult found;
        solver.time([&] { return found = shortestWay(flat, {}); });
        state.counters["with_no_way"] += found.proven && !found.folds ? 1 : 0;
        state.counters["undecided"] += found.proven ? 0 : 1;
        test::PlainCutResult plain;
        baseline.time(
            [&] { return plain = test::baselinePar(flat, kMaxSolutionFolds, std::chrono::seconds(1)); });
        state.counters["baseline_undecided"] += plain.isComplete ? 0 : 1;
    }
    solver.reportBeside(baseline, state);
}

void cutNearestPattern(benchmark::State& state) {
    Random random(1);
    Timings searches;
    for ([[maybe_unused]] auto iteration : state) {
        const Lattice wanted = test::paintedPattern(random);
        searches.time([&] { return nearestCutPuzzle(wanted); });
    }
    searches.report(state);
}

void cutDeal(benchmark::State& state) {
    const DealRequest request{
        .mode = Mode::Cut, .par = static_cast<int>(state.range(0)), .fresh = state.range(1) == 1};
    Random random(1);
    Timings deals;
    for ([[maybe_unused]] auto iteration : state) {
        deals.time([&] { return deal(request, random); });
    }
    deals.report(state);
}

BENCHMARK(cutHintAgainstBaseline)->Apply(onceAtParsFourToSix);
BENCHMARK(cutHintAfterRandomFolds)->Apply(onceAtParsFourToSix);
BENCHMARK(cutPaintedPatterns)->Iterations(100)->Unit(benchmark::kMillisecond);
BENCHMARK(cutNearestPattern)->Iterations(15)->Unit(benchmark::kMillisecond);
BENCHMARK(cutDeal)->Apply(dealsAtParsThreeToSix);

} // namespace
} // namespace orime
