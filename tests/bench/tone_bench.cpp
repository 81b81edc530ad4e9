#include <vector>

#include <benchmark/benchmark.h>

#include "game/last_fold.h"
#include "generator/content/deal.h"
#include "generator/modes/tone/picture_form.h"
#include "generator/modes/tone/tone_goal.h"
#include "generator/modes/tone/tone_solver.h"
#include "geometry/notation.h"
#include "geometry/sheet.h"
#include "tests/bench/timings.h"
#include "tests/support/baseline_tone_solver.h"
#include "tests/support/searching_log.h"
#include "tests/support/vectors.h"

namespace orime {
namespace {

/// The vectors, which are random, and the levels, whose plain outlines have far more ways to be made.
std::vector<TonePicture> picturesOfPar(std::int64_t par) {
    std::vector<TonePicture> pictures;
    for (const auto& known : test::readVectors("tone_par.jsonl")) {
        if (known["par"] == par) {
            pictures.push_back(pictureAfter(parseFolds(known["target"].get<std::string>())));
        }
    }
    for (const Puzzle& level : test::levelsOfPar(Mode::Tone, static_cast<int>(par))) {
        pictures.push_back(pictureAfter(level.solution.value()));
    }
    return pictures;
}

void toneSolveAgainstBaseline(benchmark::State& state) {
    std::vector<TonePicture> targets = picturesOfPar(state.range(0));
    // At par 6 the plain search takes many seconds for each.
    constexpr std::size_t kAtParSix = 6;
    targets.resize(state.range(0) < 6 ? targets.size() : kAtParSix);
    Timings solver;
    Timings baseline;
    for ([[maybe_unused]] auto iteration : state) {
        for (const TonePicture& target : targets) {
            solver.time([&] { return shortestWay(ToneLattice(Sheet::square()), target, {}); });
            baseline.time(
                [&] { return test::baselinePar(ToneLattice(Sheet::square()), target, kMaxSolutionFolds); });
        }
    }
    solver.reportBeside(baseline, state);
}

/// With no recorded solution to lean on.
void toneHint(benchmark::State& state) {
    const std::vector<TonePicture> targets = picturesOfPar(state.range(0));
    Random random(1);
    Timings hints;
    for ([[maybe_unused]] auto iteration : state) {
        for (const TonePicture& target : targets) {
            timeHints({toneGoalOf(target), std::nullopt, static_cast<int>(state.range(0))}, random, hints);
        }
    }
    hints.report(state);
}

/// With no recorded solution, it is a whole search.
void toneLastFoldHint(benchmark::State& state) {
    const std::vector<TonePicture> targets = picturesOfPar(state.range(0));
    Timings hints;
    for ([[maybe_unused]] auto iteration : state) {
        for (const TonePicture& target : targets) {
            hints.time([&] { return findLastFold({toneGoalOf(target)}); });
        }
    }
    hints.report(state);
}

void toneDeal(benchmark::State& state) {
    const DealRequest request{
        .mode = Mode::Tone, .par = static_cast<int>(state.range(0)), .fresh = state.range(1) == 1};
    Random random(1);
    Timings deals;
    for ([[maybe_unused]] auto iteration : state) {
        deals.time([&] { return deal(request, random); });
    }
    deals.report(state);
}

BENCHMARK(toneSolveAgainstBaseline)->Apply(onceAtParsFourToSix);
BENCHMARK(toneHint)->Apply(onceAtParsFourToSix);
BENCHMARK(toneLastFoldHint)->Apply(onceAtParsFourToSix);
BENCHMARK(toneDeal)->Apply(dealsAtParsThreeToSix);

} // namespace
} // namespace orime
