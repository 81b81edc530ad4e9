#pragma once

#include <algorithm>
#include <ctime>
#include <vector>

#include <benchmark/benchmark.h>

#include "game/hint.h"
#include "generator/puzzle/random.h"

namespace orime {

/// Searches vary a hundredfold from one target to the next, so a benchmark of them runs over many cases once,
/// and reports the median and the slowest in milliseconds of CPU time.
class Timings {
public:
    template <typename Work>
    void time(Work work) {
        const std::clock_t began = std::clock();
        benchmark::DoNotOptimize(work());
        sorted_.push_back(1000.0 * static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC);
        std::ranges::sort(sorted_);
    }

    double median() const { return (sorted_[(sorted_.size() - 1) / 2] + sorted_[sorted_.size() / 2]) / 2; }

    double slowest() const { return sorted_.back(); }

    void report(benchmark::State& state) const {
        state.counters["cases"] = static_cast<double>(sorted_.size());
        state.counters["median_ms"] = median();
        state.counters["slowest_ms"] = slowest();
    }

    void reportBeside(const Timings& baseline, benchmark::State& state) const {
        report(state);
        state.counters["baseline_median_ms"] = baseline.median();
        state.counters["times_faster"] = baseline.median() / median();
    }

private:
    std::vector<double> sorted_;
};

/// Times a hint from flat paper, and after each of five random folds.
inline void timeHints(const Puzzle& puzzle, Random& random, Timings& hints) {
    for (Attempt attempt(puzzle.goal); attempt.folds().size() <= 5 && !attempt.solved();) {
        hints.time([&] { return findHint(puzzle, attempt); });
        const Folds legal = legalFolds(attempt.position());
        if (legal.empty()) {
            break;
        }
        attempt.play(Move::folding(random.pick(legal)));
    }
}

inline void onceAtParsFourToSix(benchmark::internal::Benchmark* family) {
    family->ArgName("par")->DenseRange(4, 6)->Iterations(1)->Unit(benchmark::kMillisecond);
}

inline void dealsAtParsThreeToSix(benchmark::internal::Benchmark* family) {
    family->ArgNames({"par", "fresh"})
        ->ArgsProduct({{3, 4, 5, 6}, {0, 1}})
        ->Iterations(15)
        ->Unit(benchmark::kMillisecond);
}

} // namespace orime
