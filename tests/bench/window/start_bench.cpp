// The real programs on an X server of their own. Memory and processor time are read from Linux's /proc.
#include <QElapsedTimer>
#include <QFile>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QThread>

#include <benchmark/benchmark.h>

#include "tests/app/support/desktop.h"

namespace orime {
namespace {

QString readProc(const test::Process& process, const QString& name) {
    QFile file(QString("/proc/%1/%2").arg(process.processId()).arg(name));
    return file.open(QFile::ReadOnly) ? file.readAll() : QByteArray();
}

double peakMebibytes(const test::Process& process) {
    return QRegularExpression(R"(VmHWM:\s+(\d+))").match(readProc(process, "status")).captured(1).toDouble() /
           1024;
}

/// Of all its threads, in hundredths of a second.
int processorTicks(const test::Process& process) {
    const QStringList fields = readProc(process, "stat").split(' ');
    return fields.value(13).toInt() + fields.value(14).toInt();
}

/// Wins the first two levels by keyboard, takes a hint and folds in the third, and goes home.
void playALittle(const test::Desktop& desktop) {
    desktop.xdotool("search --sync --onlyvisible --name ^Orime$ windowfocus --sync");
    desktop.xdotool(
        "key --delay 500 Left Return Return Right space Return Return h Down Return z Escape sleep 6");
}

void firstFrame(benchmark::State& state, const char* program, bool returning) {
    const test::Desktop desktop;
    const QTemporaryDir used;
    const auto start = [&](const QTemporaryDir& profile) {
        auto process = std::make_unique<test::Process>(
            program, QStringList{"--profile", profile.path(), "--verbose"}, desktop.environment());
        process->awaitLine("First frame");
        return process;
    };
    if (const auto warmUp = start(used); returning) {
        playALittle(desktop);
    }
    for ([[maybe_unused]] auto _ : state) {
        const QTemporaryDir fresh;
        QElapsedTimer timer;
        timer.start();
        const auto process = start(returning ? used : fresh);
        state.SetIterationTime(static_cast<double>(timer.nsecsElapsed()) / 1e9);
        state.counters["peak_MiB"] = peakMebibytes(*process);
    }
}

void playThenIdle(benchmark::State& state) {
    const test::Desktop desktop;
    for ([[maybe_unused]] auto _ : state) {
        const QTemporaryDir profile;
        test::Process game(ORIME_GAME, {"--profile", profile.path(), "--verbose"}, desktop.environment());
        game.awaitLine("First frame");
        playALittle(desktop);
        QThread::sleep(20); // past the automatic backup that follows a win
        const int before = processorTicks(game);
        QThread::sleep(10);
        state.counters["cpu_ms_in_10s_idle"] = 10 * (processorTicks(game) - before);
        state.counters["peak_MiB"] = peakMebibytes(game);
    }
}

void asStarts(benchmark::internal::Benchmark* bench) {
    bench->Iterations(15)->UseManualTime()->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(firstFrame, emptyWindow, ORIME_EMPTY_WINDOW, false)->Apply(asStarts);
BENCHMARK_CAPTURE(firstFrame, newPlayer, ORIME_GAME, false)->Apply(asStarts);
BENCHMARK_CAPTURE(firstFrame, home, ORIME_GAME, true)->Apply(asStarts);
BENCHMARK(playThenIdle)->Iterations(1)->Unit(benchmark::kSecond);

} // namespace
} // namespace orime
