#include "tests/bench/server/load.h"

#include <algorithm>
#include <future>
#include <latch>

#include <QScopeGuard>

#include "geometry/notation.h"

namespace orime::test {
namespace {

using Clock = std::chrono::steady_clock;

double secondsSince(Clock::time_point start) {
    return std::chrono::duration<double>(Clock::now() - start).count();
}

struct Times {
    std::vector<double> seconds;
    int failures = 0;
};

Times stepThrough(const Load& load, const Step& step) {
    Times times;
    const Clock::time_point end = Clock::now() + load.time;
    while (Clock::now() < end && std::ssize(times.seconds) < load.mostSteps) {
        const Clock::time_point start = Clock::now();
        times.failures += step() ? 0 : 1;
        times.seconds.push_back(secondsSince(start));
    }
    return times;
}

double signatureChecksPerSecond() {
    const auto key = protocol::SigningKey::generate();
    const std::string body(90, 'x');
    const std::string signature = key.sign("/v1/run", body);
    const std::string publicKey = key.publicKey();
    constexpr int checks = 10'000;
    const Clock::time_point start = Clock::now();
    for (int check = 0; check < checks; ++check) {
        benchmark::DoNotOptimize(protocol::verify(publicKey, signature, "/v1/run", body));
    }
    return checks / secondsSince(start);
}

} // namespace

Measured drive(const Load& load, const std::function<Step(int)>& prepare) {
    std::latch prepared(load.players);
    std::vector<std::future<Times>> players;
    for (int player = 0; player < load.players; ++player) {
        players.push_back(std::async(std::launch::async, [&, player] {
            const Step step = [&] {
                const auto arrive = qScopeGuard([&] { prepared.arrive_and_wait(); });
                return prepare(player);
            }();
            return stepThrough(load, step);
        }));
    }
    prepared.wait();
    const Clock::time_point start = Clock::now();
    Times all;
    for (std::future<Times>& player : players) {
        const Times own = player.get();
        all.seconds.insert(all.seconds.end(), own.seconds.begin(), own.seconds.end());
        all.failures += own.failures;
    }
    const std::size_t count = all.seconds.size();
    const double perSecond = static_cast<double>(count) / secondsSince(start);
    std::ranges::sort(all.seconds);
    return {perSecond, 1000 * all.seconds[count / 2], 1000 * all.seconds[count * 99 / 100], all.failures};
}

void report(benchmark::State& state, const Measured& measured) {
    state.counters["per_second"] = measured.perSecond;
    state.counters["median_ms"] = measured.medianMs;
    state.counters["p99_ms"] = measured.slowMs;
    state.counters["failures"] = measured.failures;
    state.counters["bare_signatures_per_second"] = signatureChecksPerSecond();
}

ServerProcess serverFor(const benchmark::State& state, QStringList options) {
    return ServerProcess(options << "--no-rate-limit",
                         std::make_shared<TestDatabase>(static_cast<Engine>(state.range(0))));
}

Step foldingAndUndoing(const ServerProcess& server, int player) {
    const auto own = std::make_shared<WirePlayer>(server);
    do {
        own->play("next", kModes.at(player % kModes.size()));
    } while (own->state["puzzle"]["par"] != 4);
    const Folds folds = own->solution();
    return [own, folds, made = 0]() mutable {
        const int phase = made++ % 6;
        return own->play(phase < 3 ? toString(folds[phase]) : "undo").status == 200;
    };
}

void onBothEngines(benchmark::internal::Benchmark* benchmark) {
    benchmark->ArgName("postgresql")->Arg(0)->Arg(1)->Iterations(1)->Unit(benchmark::kSecond);
}

} // namespace orime::test
