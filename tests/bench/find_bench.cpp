#include <chrono>

#include <benchmark/benchmark.h>

#include "generator/find/finder.h"
#include "generator/search/solver.h"
#include "geometry/sheet.h"
#include "tests/bench/timings.h"
#include "tests/support/drawings.h"

namespace orime {
namespace {

constexpr int kDrawnTargets = 100;

/// What `orime-cli find` does with the very outline of a target. `found` counts those that came back.
void findExact(benchmark::State& state) {
    Random random(1);
    const std::vector<test::DrawnTarget> targets = test::drawnTargets(kDrawnTargets, random);
    Timings timings;
    int found = 0;
    for ([[maybe_unused]] auto iteration : state) {
        for (const test::DrawnTarget& target : targets) {
            timings.time([&] {
                const Suggestion best =
                    findShapes(Outline(target.corners), {}, std::chrono::seconds(3)).front();
                return found += static_cast<int>(best.match == 1 &&
                                                 best.puzzle.solution->size() <= target.shortest.size());
            });
        }
    }
    timings.report(state);
    state.counters["found"] = found;
}

/// The baseline, which can only find the very shape: the solver at each shift, one fold deeper at a time.
int parAtBestShift(const Lattice& target) {
    const Reach reach = target.reach();
    for (int folds = 1;; ++folds) {
        for (int x = kBoardMin - reach.awayFrom(Direction::E); x <= kBoardMax - reach.towards(Direction::E);
             ++x) {
            for (int y = kBoardMin - reach.awayFrom(Direction::N);
                 y <= kBoardMax - reach.towards(Direction::N); ++y) {
                Lattice shifted;
                for (const int triangle : target.triangles()) {
                    shifted.add(triangle + 4 * (kBoardSize * y + x));
                }
                if (shortestWay(Sheet::square().region(), shifted, {.maxFolds = folds}).folds) {
                    return folds;
                }
            }
        }
    }
}

void findExactBySolver(benchmark::State& state) {
    Random random(1);
    const std::vector<test::DrawnTarget> targets = test::drawnTargets(kDrawnTargets, random);
    Timings timings;
    for ([[maybe_unused]] auto iteration : state) {
        for (const test::DrawnTarget& target : targets) {
            timings.time([&] { return parAtBestShift(Sheet::square().folded(target.shortest)); });
        }
    }
    timings.report(state);
}

/// From a wobbly outline to the studio's first suggestions, with their pars proven.
void findFirstSuggestions(benchmark::State& state) {
    Random random(1);
    const std::vector<test::DrawnTarget> targets = test::drawnTargets(kDrawnTargets, random);
    Timings timings;
    for ([[maybe_unused]] auto iteration : state) {
        for (const test::DrawnTarget& target : targets) {
            const Ring corners = test::wobbled(target.corners, random);
            timings.time([&] {
                Finder finder(Outline(corners), kFindWhileDrawing);
                finder.advance();
                return finder.suggestions();
            });
        }
    }
    timings.report(state);
}

BENCHMARK(findExact)->Iterations(1)->Unit(benchmark::kMillisecond);
BENCHMARK(findExactBySolver)->Iterations(1)->Unit(benchmark::kMillisecond);
BENCHMARK(findFirstSuggestions)->Iterations(1)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace orime
