#include <map>

#include <benchmark/benchmark.h>

#include "game/review.h"
#include "generator/modes/registry.h"
#include "tests/bench/timings.h"
#include "tests/support/searching_log.h"

namespace orime {
namespace {

/// Thirty folds at levels of par 5: the slip, then every cost, then every reason. The baseline is the costs
/// alone by the plain search, for three of the attempts.
void reviewOf30Folds(benchmark::State& state) {
    const Mode mode = kModes.at(state.range(0));
    state.SetLabel(std::string(nameOf(mode)));
    Random random(30);
    Timings first;
    Timings all;
    Timings baseline;
    for (auto _ : state) {
        for (int attempt = 0; attempt < 20; ++attempt) {
            const Puzzle puzzle = random.pick(test::levelsOfPar(mode, 5));
            const auto tree =
                std::make_shared<const FoldTree>(puzzle.goal, test::searchingLog(puzzle, 30, random));
            const auto forEachFold = [&](auto work) {
                for (int node = 1; node < tree->size(); ++node) {
                    benchmark::DoNotOptimize(work(node));
                }
                return tree->size();
            };
            first.time([&] { return Reviewer(puzzle, tree).slip(); });
            Reviewer reviewer(puzzle, tree);
            all.time([&] { return forEachFold([&](int node) { return reviewer.explain(node); }); });
            const auto searchPlainly = [&](int node) {
                return test::plainFinish(*puzzle.goal, tree->foldsTo(node),
                                         *puzzle.par + 1 - (*tree)[node].depth);
            };
            if (attempt < 3) {
                baseline.time([&] { return forEachFold(searchPlainly); });
            }
        }
    }
    all.reportBeside(baseline, state);
    state.counters["first_median_ms"] = first.median();
    state.counters["first_slowest_ms"] = first.slowest();
}
BENCHMARK(reviewOf30Folds)->DenseRange(0, kModes.size() - 1)->Iterations(1)->Unit(benchmark::kMillisecond);

/// The first fold with a cost, of a player who makes only plausible ones. Nothing if they win, or find none.
std::optional<Finding> firstMistake(const Puzzle& puzzle, Random& random) {
    for (Attempt attempt(puzzle.goal); !attempt.solved();) {
        const Folds folds = test::plausibleFolds(*puzzle.goal, attempt.position());
        if (folds.empty()) {
            break;
        }
        attempt.play(Move::folding(random.pick(folds)));
        const auto tree = std::make_shared<const FoldTree>(puzzle.goal, attempt.moves());
        if (const Finding finding = Reviewer(puzzle, tree).explain(tree->size() - 1); finding.better) {
            return finding;
        }
    }
    return std::nullopt;
}

/// The percentage of first mistakes that get a reason, and that get each, in 200 tries at levels of par 2
/// to 5.
void reviewReasons(benchmark::State& state) {
    const Mode mode = kModes.at(state.range(0));
    state.SetLabel(std::string(nameOf(mode)));
    Random random(30);
    std::map<std::string, double> counts;
    double mistakes = 0;
    for (auto _ : state) {
        for (int attempt = 0; attempt < 200; ++attempt) {
            const auto finding = firstMistake(random.pick(test::levelsOfPar(mode, 2 + attempt % 4)), random);
            mistakes += finding ? 1 : 0;
            if (finding && finding->reason) {
                ++counts["with_reason"];
                ++counts[std::string(nameOf(finding->reason->kind))];
            }
        }
    }
    for (const auto& [name, count] : counts) {
        state.counters[name] = 100 * count / mistakes;
    }
    state.counters["mistakes"] = mistakes;
}
BENCHMARK(reviewReasons)->DenseRange(0, kModes.size() - 1)->Iterations(1)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace orime
