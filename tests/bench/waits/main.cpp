// Every feature, through the interface that people use, sorted by how long they wait.
#include <iostream>

#include <QApplication>
#include <QRandomGenerator>

#include <benchmark/benchmark.h>

#include "tests/bench/waits/interfaces.h"

namespace orime::test {
namespace {

/// Each run has new inputs, unless ORIME_SEED repeats those of another.
void waitsOfEveryFeature(benchmark::State& state) {
    const int given = qEnvironmentVariableIntValue("ORIME_SEED");
    const int seed = given != 0 ? given : QRandomGenerator::global()->bounded(1, 1'000'000);
    state.SetLabel("ORIME_SEED=" + std::to_string(seed));
    Waits waits;
    for ([[maybe_unused]] auto once : state) {
        for (const auto time : {timeTheWindow, timeTheServer, timeTheCommandLine}) {
            Inputs inputs(seed);
            time(waits, inputs);
        }
    }
    std::cout << waits.table();
}

BENCHMARK(waitsOfEveryFeature)->Iterations(1)->Unit(benchmark::kSecond);

} // namespace
} // namespace orime::test

int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("SDL_AUDIODRIVER", "dummy");
    qputenv("QT_LOGGING_RULES", "default=false"); // that platform warns of all that it lacks
    const QApplication application(argc, argv);
    benchmark::RunSpecifiedBenchmarks();
}
