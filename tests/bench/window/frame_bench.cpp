#include <algorithm>
#include <cmath>
#include <ctime>
#include <stdexcept>

#include <QApplication>
#include <QElapsedTimer>

#include <benchmark/benchmark.h>

#include "app/player/records/level_keys.h"
#include "generator/formats/puzzle_file.h"
#include "geometry/notation.h"
#include "tests/app/support/game.h"

namespace orime {
namespace {

constexpr int kFrames = 1500;
constexpr int kWinFrames = 200;
constexpr const char* kTulip = R"({"mode": "shape", "solution": "SW9 W3 N3"})";
constexpr const char* kTwoTone = R"({"mode": "tone", "solution": "SW9 W3b N3"})";
constexpr const char* kHeart = R"({"mode": "cut", "solution": "W4 SW8", "cut": "NE5"})";

/// Counts how often a widget is painted.
class PaintCounter : public QObject {
public:
    explicit PaintCounter(QWidget& widget) { widget.installEventFilter(this); }

    int paints = 0;

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        paints += event->type() == QEvent::Paint ? 1 : 0;
        return false;
    }
};

double percentileOf(std::vector<double> times, std::size_t percent) {
    std::ranges::sort(times);
    return times.at(times.size() * percent / 100);
}

/// Runs the frames, and reports their times in milliseconds. A move of the pointer that changes nothing
/// paints nothing, so the frames that do paint are also reported alone, and by the CPU time of all threads.
void timeFrames(benchmark::State& state, QWidget& painted, const std::function<void(int)>& frame) {
    PaintCounter counter(painted);
    std::vector<double> all;
    std::vector<double> drawn;
    std::vector<double> drawnCpu;
    for ([[maybe_unused]] auto _ : state) {
        counter.paints = 0;
        const std::clock_t started = std::clock();
        QElapsedTimer timer;
        timer.start();
        frame(static_cast<int>(all.size()));
        QCoreApplication::processEvents();
        all.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
        if (counter.paints > 0) {
            drawn.push_back(all.back());
            drawnCpu.push_back(1e3 * static_cast<double>(std::clock() - started) / CLOCKS_PER_SEC);
        }
    }
    state.counters["median_ms"] = percentileOf(all, 50);
    state.counters["p99_ms"] = percentileOf(all, 99);
    state.counters["drawn"] = static_cast<double>(drawn.size());
    state.counters["drawn_median_ms"] = percentileOf(drawn, 50);
    state.counters["drawn_p99_ms"] = percentileOf(drawn, 99);
    state.counters["drawn_cpu_median_ms"] = percentileOf(drawnCpu, 50);
    state.counters["drawn_cpu_p99_ms"] = percentileOf(drawnCpu, 99);
}

/// Gives the window 1920 × 1080 pixels at the benchmark's scale, which is 1 or 2.
void fillScreen(const benchmark::State& state, test::Game& game) {
    const auto scale = static_cast<int>(state.range());
    const auto textSize = Preferences::kTextSize.words.indexOf(QString::number(100 * scale));
    game.window().preferences().choose(Preferences::kTextSize, static_cast<int>(textSize));
    if (!test::waitUntil([&] { return game.window().devicePixelRatio() == scale; })) {
        throw std::runtime_error("the window never took the scale");
    }
    game.window().resize(1920, 1080);
    test::Game::settle();
}

/// The pointer holds the paper and circles in and out, so that the crease keeps changing.
void dragFrame(benchmark::State& state, const std::string& puzzle, const std::string& folds, Point grip,
               double reach, const std::string& picks = {}, FoldSide side = FoldSide::InFront) {
    test::Game game;
    game.window().preferences().choose(Preferences::kMotion, 1);
    fillScreen(state, game);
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
    game.board().setSide(side);
    test::Game::settle();
    game.press(game.pixelOf(grip));
    int lifted = 0;
    const QRect window = game.window().rect();
    timeFrames(state, game.board(), [&](int frame) {
        const double away = reach * (0.6 + 0.4 * std::sin(frame * 0.13));
        const double angle = 3.9 + 0.9 * std::sin(frame * 0.021);
        const QPoint pixel = game.pixelOf(grip + Point{std::cos(angle), std::sin(angle)} * away);
        game.move({std::clamp(pixel.x(), 0, window.right()), std::clamp(pixel.y(), 0, window.bottom())});
        const auto crease = game.board().cue().crease;
        lifted += crease && game.board().scene().allows(*crease) ? 1 : 0;
    });
    state.counters["layers"] = static_cast<double>(game.board().scene().paper.patches.size());
    state.counters["with_flap"] = static_cast<double>(lifted) / kFrames;
    game.key(Qt::Key_Escape);
    game.release(game.pixelOf(grip));
}

/// The paper at rest is painted afresh, as it is once for each fold, and in each frame while the view moves.
void restFrame(benchmark::State& state) {
    test::Game game;
    game.window().preferences().choose(Preferences::kMotion, 1);
    fillScreen(state, game);
    game.play("SW9 W3 N3");
    for (const Fold fold : parseFolds("SW13 NE2 NW6")) {
        game.session().fold(fold);
    }
    timeFrames(state, game.board(),
               [&](int frame) { game.board().showPosition(game.attempt().positions().at(2 + frame % 2)); });
}

/// A level's whole show, frame by frame.
void winFrame(benchmark::State& state, LevelOrigin level) {
    test::Game game;
    game.window().preferences().choose(Preferences::kMotion, 1);
    fillScreen(state, game);
    for (const Tutorial& tutorial : Lessons::tutorials()) {
        Lessons::noteSeen(tutorial, game.profile());
    }
    game.router().play(requestFor(level));
    for (const Fold fold : Folds(game.session().puzzle().solution.value())) {
        game.session().fold(fold);
    }
    test::Game::settle();
    WinStage& stage = *game.screen().stage();
    timeFrames(state, stage,
               [&](int frame) { stage.standAt(stage.script().seconds() * frame / kWinFrames); });
}

/// The baseline: an empty window of that size, painted again.
void emptyFrame(benchmark::State& state) {
    test::Game game; // which sets the scale of every window
    fillScreen(state, game);
    game.window().hide();
    QWidget window;
    window.resize(1920, 1080);
    window.show();
    timeFrames(state, window, [&](int /*frame*/) { window.update(); });
}

std::string largestColourSheet() {
    std::string rows;
    for (int row = 0; row < 12; ++row) {
        rows += (row > 0 ? ",\"" : "\"") + std::string("ABCDEFGHABCDEFGHABCDEFGH").substr(row, 12) + '"';
    }
    return R"({"mode": "colour", "target": ["A"], "sheet": [)" + rows + "]}";
}

void asFrames(benchmark::internal::Benchmark* bench) {
    bench->ArgName("scale")->Arg(1)->Arg(2)->Iterations(kFrames)->Unit(benchmark::kMillisecond);
}

void asWinFrames(benchmark::internal::Benchmark* bench) {
    bench->ArgName("scale")->Arg(1)->Arg(2)->Iterations(kWinFrames)->Unit(benchmark::kMillisecond);
}

BENCHMARK(emptyFrame)->Apply(asFrames);
BENCHMARK(restFrame)->ArgName("scale")->Arg(1)->Arg(2)->Iterations(40)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(winFrame, shape, {Mode::Shape, 4, 0})->Apply(asWinFrames);
BENCHMARK_CAPTURE(winFrame, cut, {Mode::Cut, 2, 0})->Apply(asWinFrames);
BENCHMARK_CAPTURE(winFrame, colour, {Mode::Colour, 4, 11})->Apply(asWinFrames);
BENCHMARK_CAPTURE(dragFrame, flat, kTulip, "", {7.5, 7.5}, 9)->Apply(asFrames);
BENCHMARK_CAPTURE(dragFrame, withGhost, kTulip, "", {7.5, 7.5}, 9, "N3 W3")->Apply(asFrames);
BENCHMARK_CAPTURE(dragFrame, folded, kTulip, "NE2 NW6 SE-6 S7 W7", {6.5, 6.5}, 7)->Apply(asFrames);
BENCHMARK_CAPTURE(dragFrame, into256Layers, kTulip, "W4 S4 W2 S2 W1 S1 NW0", {0.7, 0.9}, 1.2)
    ->Apply(asFrames);
BENCHMARK_CAPTURE(dragFrame, of256Layers, kTulip, "W4 S4 W2 S2 W1 S1 NW0 SW1", {0.15, 0.5}, 1.2)
    ->Apply(asFrames);
BENCHMARK_CAPTURE(dragFrame, inFront, kTwoTone, "", {7.5, 7.5}, 9)->Apply(asFrames);
BENCHMARK_CAPTURE(dragFrame, behind, kTwoTone, "", {7.5, 7.5}, 9, "", FoldSide::Behind)->Apply(asFrames);
BENCHMARK_CAPTURE(dragFrame, cut, kHeart, "", {7.5, 7.5}, 9)->Apply(asFrames);
BENCHMARK_CAPTURE(dragFrame, colour, largestColourSheet(), "", {11.5, 11.5}, 11)->Apply(asFrames);

} // namespace
} // namespace orime

int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    benchmark::RunSpecifiedBenchmarks();
}
