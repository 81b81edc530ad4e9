#pragma once

#include <functional>

#include <benchmark/benchmark.h>

#include "tests/sync/support/wire_player.h"

// The load driver. It starts its own server on loopback, and can be aimed at nothing else.
namespace orime::test {

/// Makes one request, and gives whether the answer was the right one.
using Step = std::function<bool()>;

struct Load {
    int players = 64;
    std::chrono::seconds time{10};
    int mostSteps = 20'000; ///< for each player
};

struct Measured {
    double perSecond = 0;
    double medianMs = 0;
    double slowMs = 0; ///< the 99th percentile
    int failures = 0;
};

/// Each player has a thread, on which it is prepared. Then all step together, each as soon as its last answer
/// has come.
Measured drive(const Load& load, const std::function<Step(int player)>& prepare);

/// Puts it beside the yardstick: how many signatures one core checks in a second.
void report(benchmark::State& state, const Measured& measured);

/// Of the engine that the benchmark's first argument names, and with no rate limit.
ServerProcess serverFor(const benchmark::State& state, QStringList options = {});

/// Deals the player a puzzle of par 4, in which it then folds three times and undoes three times, for ever.
Step foldingAndUndoing(const ServerProcess& server, int player);

/// Registers a benchmark to run once on each engine.
void onBothEngines(benchmark::internal::Benchmark* benchmark);

} // namespace orime::test
