#include <benchmark/benchmark.h>
#include <nlohmann/json.hpp>

#include "generator/content/calendar.h"
#include "generator/formats/puzzle_file.h"

namespace orime {
namespace {

std::string packOf5000(Mode mode) {
    Pack pack{"Many days", {}};
    for (int day = 0; day < 5000; ++day) {
        pack.puzzles.push_back(dailyPuzzle(Date(std::chrono::days(day)), mode));
    }
    return toJson(pack).dump();
}

void readPackOf5000(benchmark::State& state, Mode mode) {
    const std::string bytes = packOf5000(mode);
    for ([[maybe_unused]] auto _ : state) {
        benchmark::DoNotOptimize(parsePack(bytes));
    }
}

/// The JSON alone, with no puzzle checked.
void readPackOf5000Baseline(benchmark::State& state, Mode mode) {
    const std::string bytes = packOf5000(mode);
    for ([[maybe_unused]] auto _ : state) {
        benchmark::DoNotOptimize(nlohmann::json::parse(bytes));
    }
}

BENCHMARK_CAPTURE(readPackOf5000, shape, Mode::Shape)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(readPackOf5000Baseline, shape, Mode::Shape)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(readPackOf5000, colour, Mode::Colour)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(readPackOf5000Baseline, colour, Mode::Colour)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace orime
