#include <benchmark/benchmark.h>

#include "generator/content/deal.h"
#include "generator/modes/colour/colour_goal.h"
#include "generator/modes/colour/colour_solver.h"
#include "tests/generator/colour/plain_colour_search.h"

namespace orime {
namespace {

ColourGoal dealtGoal(std::int64_t par) {
    Random random(1);
    return dynamic_cast<const ColourGoal&>(*deal({Mode::Colour, static_cast<int>(par)}, random)->goal);
}

void colourSolveDealt(benchmark::State& state) {
    const ColourGoal goal = dealtGoal(state.range(0));
    for ([[maybe_unused]] auto _ : state) {
        benchmark::DoNotOptimize(shortestFolds(goal.sheet(), goal.target()));
    }
}

void colourSolveDealtBaseline(benchmark::State& state) {
    const ColourGoal goal = dealtGoal(state.range(0));
    for ([[maybe_unused]] auto _ : state) {
        benchmark::DoNotOptimize(test::plainColourPar(goal.sheet(), goal.target()));
    }
}

/// The solver's worst case. The columns are all alike, so no column route is dropped. The target wants two B
/// rows where the sheet has one, so there is no solution to stop at, and every row route fails only near its
/// end.
void colourSolveHardest(benchmark::State& state) {
    const auto striped = [](std::size_t side, int rowsOfB) {
        ColourRows rows(side, std::string(side, 'A'));
        std::fill_n(rows.begin(), rowsOfB, std::string(side, 'B'));
        return ColourSheet(rows);
    };
    const ColourSheet sheet = striped(kMaxColourSide, 1);
    const ColourSheet target = striped(state.range(0), 2);
    for ([[maybe_unused]] auto _ : state) {
        benchmark::DoNotOptimize(shortestFolds(sheet, target));
    }
}

void colourDeal(benchmark::State& state) {
    Random random(1);
    for ([[maybe_unused]] auto _ : state) {
        benchmark::DoNotOptimize(deal({Mode::Colour, static_cast<int>(state.range(0))}, random));
    }
}

BENCHMARK(colourSolveDealt)->ArgName("par")->DenseRange(4, 6)->Unit(benchmark::kMillisecond);
BENCHMARK(colourSolveDealtBaseline)->ArgName("par")->DenseRange(4, 6)->Unit(benchmark::kMillisecond);
BENCHMARK(colourSolveHardest)->ArgName("target")->DenseRange(3, 8)->Unit(benchmark::kMillisecond);
BENCHMARK(colourDeal)->ArgName("par")->Arg(3)->Arg(6)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace orime
