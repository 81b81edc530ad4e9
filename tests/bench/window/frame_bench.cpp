#include <algorithm>
#include <cmath>

#include <QApplication>
#include <QElapsedTimer>

#include <benchmark/benchmark.h>

#include "generator/formats/puzzle_file.h"
#include "geometry/notation.h"
#include "tests/app/support/game.h"

namespace orime {
namespace {

constexpr int kFrames = 1500;
constexpr const char* kTulip = R"({"mode": "shape", "solution": "SW9 W3 N3"})";

/// Runs the frames, and reports the median and the 99th percentile in milliseconds.
void timeFrames(benchmark::State& state, const std::function<void(int)>& frame) {
    std::vector<double> times;
    for ([[maybe_unused]] auto _ : state) {
        QElapsedTimer timer;
        timer.start();
        frame(static_cast<int>(times.size()));
        QCoreApplication::processEvents();
        times.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
    }
    std::ranges::sort(times);
    state.counters["median_ms"] = times[times.size() / 2];
    state.counters["p99_ms"] = times[times.size() * 99 / 100];
}

/// The pointer holds the paper and circles in and out, so that the crease keeps changing.
void dragFrame(benchmark::State& state, const std::string& puzzle, const std::string& folds, Point grip,
               double reach, const std::string& picks = {}) {
    test::Game game;
    game.window().preferences().choose(Preferences::kMotion, 1);
    game.window().resize(1920, 1080);
    Puzzle played = parsePuzzle(puzzle);
    played.par = static_cast<int>(solve(played).folds.value().size());
    game.router().play({played, SharedOrigin{}});
    for (const Fold fold : parseFolds(folds)) {
        game.session().fold(fold);
    }
    for (const Fold line : parseFolds(picks)) {
        game.session().pencil().pick(line);
    }
    state.counters["picks"] = game.session().pencil().picks();
    QCoreApplication::processEvents();
    game.press(game.pixelOf(grip));
    int lifted = 0;
    timeFrames(state, [&](int frame) {
        const double away = reach * (0.6 + 0.4 * std::sin(frame * 0.13));
        const double angle = 3.9 + 0.9 * std::sin(frame * 0.021);
        game.move(game.pixelOf(grip + Point{std::cos(angle), std::sin(angle)} * away));
        const auto crease = game.board().cue().crease;
        lifted += crease && game.board().scene().allows(*crease) ? 1 : 0;
    });
    state.counters["layers"] = static_cast<double>(game.board().scene().paper.patches.size());
    state.counters["with_flap"] = static_cast<double>(lifted) / kFrames;
    game.key(Qt::Key_Escape);
    game.release(game.pixelOf(grip));
}

/// The baseline: an empty window of that size, painted again.
void emptyFrame(benchmark::State& state) {
    QWidget window;
    window.resize(1920, 1080);
    window.show();
    timeFrames(state, [&](int /*frame*/) { window.update(); });
}

std::string largestColourSheet() {
    std::string rows;
    for (int row = 0; row < 12; ++row) {
        rows += (row > 0 ? ",\"" : "\"") + std::string("ABCDEFGHABCDEFGHABCDEFGH").substr(row, 12) + '"';
    }
    return R"({"mode": "colour", "target": ["A"], "sheet": [)" + rows + "]}";
}

void asFrames(benchmark::internal::Benchmark* bench) {
    bench->Iterations(kFrames)->Unit(benchmark::kMillisecond);
}

BENCHMARK(emptyFrame)->Apply(asFrames);
BENCHMARK_CAPTURE(dragFrame, flat, kTulip, "", {7.5, 7.5}, 9)->Apply(asFrames);
BENCHMARK_CAPTURE(dragFrame, withGhost, kTulip, "", {7.5, 7.5}, 9, "N3 W3")->Apply(asFrames);
BENCHMARK_CAPTURE(dragFrame, folded, kTulip, "NE2 NW6 SE-6 S7 W7", {6.5, 6.5}, 7)->Apply(asFrames);
BENCHMARK_CAPTURE(dragFrame, into256Layers, kTulip, "W4 S4 W2 S2 W1 S1 NW0", {0.7, 0.9}, 1.2)
    ->Apply(asFrames);
BENCHMARK_CAPTURE(dragFrame, of256Layers, kTulip, "W4 S4 W2 S2 W1 S1 NW0 SW1", {0.15, 0.5}, 1.2)
    ->Apply(asFrames);
BENCHMARK_CAPTURE(dragFrame, colour, largestColourSheet(), "", {11.5, 11.5}, 11)->Apply(asFrames);

} // namespace
} // namespace orime

int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    benchmark::RunSpecifiedBenchmarks();
}
