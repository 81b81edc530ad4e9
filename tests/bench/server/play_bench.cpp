// Real signed games, over kept-alive TLS.
#include <deque>

#include "generator/modes/registry.h"
#include "generator/puzzle/random.h"
#include "geometry/notation.h"
#include "tests/bench/server/load.h"

namespace orime::test {
namespace {

constexpr int kOpenDailies = 60;
constexpr int kDealsOfDay = protocol::kScoringPars.size();

/// A win after some hints and up to a dozen wrong folds, which are taken back.
nlohmann::json wanderingLog(int daily, Random& random) {
    const Date date = today() - std::chrono::days(daily / 2);
    const Mode mode = kModes.at(daily % 2);
    const PositionPtr start = dailyPuzzle(date, mode).goal->start();
    const Folds firsts = legalFolds(*start);
    Moves moves;
    for (int wrong = random.below(13); wrong > 0; --wrong) {
        moves.insert(moves.end(), {Move::folding(random.pick(firsts)), Move::undo()});
    }
    const Moves win = winningLog(date, mode, random.below(3));
    moves.insert(moves.end(), win.begin(), win.end());
    return WirePlayer::logOf(date, mode, moves);
}

void foldsAndUndos(benchmark::State& state) {
    const ServerProcess server = serverFor(state);
    for ([[maybe_unused]] const auto once : state) {
        report(state, drive({.time = std::chrono::seconds(20)},
                            std::bind_front(foldingAndUndoing, std::cref(server))));
    }
}

/// Each log is a player's first for its day, so each is replayed, confirmed by CGAL and written.
void dailyLogs(benchmark::State& state) {
    const ServerProcess server = serverFor(state);
    constexpr int keys = 8;
    const auto prepare = [&](int player) -> Step {
        Random random(player);
        const auto joined = std::make_shared<std::deque<WirePlayer>>();
        std::vector<std::string> requests;
        while (joined->size() < keys) {
            const WirePlayer& own = joined->emplace_back(server);
            for (int daily = 0; daily < kOpenDailies; ++daily) {
                const nlohmann::json log = wanderingLog((daily + player) % kOpenDailies, random);
                requests.push_back(own.signedRequest("/v1/logs", own.bodyOf(log)));
            }
        }
        return [joined, requests, sent = 0]() mutable {
            return joined->front().wire.exchange(requests[sent++]).status == 201;
        };
    };
    for ([[maybe_unused]] const auto once : state) {
        report(state, drive({.players = 32, .mostSteps = keys * kOpenDailies}, prepare));
    }
}

/// Faster than the pool is filled, so this is the rate of dealing. Each player takes the day's five, of par
/// 2, 3, 3, 4 and 5, and so skips four. After those, skipping would lead to par 2 alone.
void shapeDeals(benchmark::State& state) {
    const ServerProcess server = serverFor(state);
    constexpr int keys = 100;
    const auto prepare = [&](int /*player*/) -> Step {
        std::vector<std::string> requests;
        for (int key = 0; key < keys; ++key) {
            const WirePlayer own(server);
            for (int revision = 0; revision < kDealsOfDay; ++revision) {
                const nlohmann::json next{{"revision", revision}, {"move", "next"}, {"mode", "shape"}};
                requests.push_back(own.signedRequest("/v1/run", own.bodyOf(next)));
            }
        }
        return [wire = std::make_shared<Wire>(server), requests, sent = 0]() mutable {
            return wire->exchange(requests[sent++]).status == 200;
        };
    };
    for ([[maybe_unused]] const auto once : state) {
        report(state, drive({.players = 8, .mostSteps = keys * kDealsOfDay}, prepare));
    }
}

/// On a server that has just started, and has nothing ready. Each player takes the day's five.
void dealsAtOnce(benchmark::State& state, Mode mode) {
    const ServerProcess server = serverFor(state);
    for ([[maybe_unused]] const auto once : state) {
        report(state, drive({.players = 150, .time = std::chrono::seconds(60), .mostSteps = kDealsOfDay},
                            [&](int /*player*/) -> Step {
                                return [own = std::make_shared<WirePlayer>(server), mode] {
                                    return own->play("next", mode).status == 200;
                                };
                            }));
    }
}

/// A random fold at par 5, a hint from there, and a reset.
void shapeHints(benchmark::State& state) {
    const ServerProcess server = serverFor(state);
    for ([[maybe_unused]] const auto once : state) {
        report(state, drive({.players = 8}, [&](int player) -> Step {
                   const auto own = std::make_shared<WirePlayer>(server);
                   do {
                       own->play("next");
                   } while (own->state["puzzle"]["par"] != 5);
                   const Folds firsts = legalFolds(*decodeGoal(own->state["puzzle"])->start());
                   return [own, firsts, random = Random(player)]() mutable {
                       return own->play(toString(random.pick(firsts))).status == 200 &&
                              own->play("hint").status == 200 && own->play("reset").status == 200;
                   };
               }));
    }
}

BENCHMARK(foldsAndUndos)->Apply(onBothEngines);
BENCHMARK(dailyLogs)->Apply(onBothEngines);
BENCHMARK(shapeDeals)->Apply(onBothEngines);
BENCHMARK_CAPTURE(dealsAtOnce, shape, Mode::Shape)->Apply(onBothEngines);
BENCHMARK_CAPTURE(dealsAtOnce, tone, Mode::Tone)->Apply(onBothEngines);
BENCHMARK(shapeHints)->Apply(onBothEngines);

} // namespace
} // namespace orime::test
