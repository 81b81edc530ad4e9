// A review in the real window, by the clock on the wall, since its searches run on another thread.
#include <algorithm>

#include <QApplication>
#include <QElapsedTimer>

#include <benchmark/benchmark.h>

#include "app/ui/screens/review/review_screen.h"
#include "generator/modes/registry.h"
#include "tests/app/support/game.h"
#include "tests/support/searching_log.h"

namespace orime {
namespace {

double millisecondsOf(const QElapsedTimer& timer) {
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

const ReviewSession& openReview(test::Game& game, const Puzzle& puzzle, const Moves& log) {
    game.router().showReview({puzzle, log, "Folds"});
    return dynamic_cast<ReviewScreen&>(*game.window().top()).review();
}

/// From the request to the first cost painted, and to the last reason: the slowest of ten attempts at par 5.
void reviewInWindow(benchmark::State& state) {
    const Mode mode = kModes.at(state.range(0));
    state.SetLabel(std::string(nameOf(mode)));
    test::Game game;
    Random random(30);
    double first = 0;
    double all = 0;
    for (auto _ : state) {
        const Puzzle puzzle = random.pick(test::levelsOfPar(mode, 5));
        const Moves log = test::searchingLog(puzzle, 30, random);
        QElapsedTimer timer;
        timer.start();
        const ReviewSession& review = openReview(game, puzzle, log);
        while (!review.slip() && !review.isDone()) {
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
        game.window().repaint();
        first = std::max(first, millisecondsOf(timer));
        while (!review.isDone()) {
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
        all = std::max(all, millisecondsOf(timer));
        game.back();
    }
    state.counters["first_mark_ms"] = first;
    state.counters["all_ms"] = all;
}
BENCHMARK(reviewInWindow)->DenseRange(0, kModes.size() - 1)->Iterations(10)->Unit(benchmark::kMillisecond);

/// Opening a review of 5,000 moves, and leaving it while its search runs, each up to its painted frame.
void reviewOf5000Moves(benchmark::State& state) {
    constexpr int kMoves = 5000;
    test::Game game;
    Random random(30);
    const Puzzle puzzle = test::levelsOfPar(Mode::Shape, 5).front();
    Moves log = test::searchingLog(puzzle, kMoves, random);
    log.resize(kMoves);
    for (auto _ : state) {
        QElapsedTimer timer;
        timer.start();
        const ReviewSession& review = openReview(game, puzzle, log);
        game.window().repaint();
        state.counters["open_ms"] = millisecondsOf(timer);
        state.counters["different_folds"] = review.tree().size() - 1;
        while (!review.slip() && !review.isDone()) {
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }

        timer.start();
        game.back();
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        game.window().repaint();
        state.counters["leave_ms"] = millisecondsOf(timer);
    }
}
BENCHMARK(reviewOf5000Moves)->Iterations(1)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace orime
