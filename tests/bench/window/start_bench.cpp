// The real programs, on an X server and a session bus of their own.
// Memory and processor time are read from Linux's /proc.
#include <algorithm>
#include <map>
#include <vector>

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

/// As on a desktop, where Qt talks to the bus while it starts. It has no services, so none is started
/// meanwhile.
class DesktopWithBus : public test::Desktop {
public:
    DesktopWithBus() : bus_("dbus-daemon", {"--session", "--nofork", "--print-address"}, withNoServices()) {
        withBus_.insert("DBUS_SESSION_BUS_ADDRESS", bus_.awaitLine("guid="));
    }

    /// Returns once it has painted.
    std::unique_ptr<test::Process> start(const char* program, const QTemporaryDir& profile,
                                         const QStringList& more = {}) const {
        auto process = std::make_unique<test::Process>(
            program, QStringList{"--profile", profile.path(), "--verbose"} + more, withBus_);
        process->awaitLine("First frame");
        return process;
    }

private:
    QProcessEnvironment withNoServices() const {
        QProcessEnvironment bare = environment();
        bare.insert("XDG_DATA_DIRS", "/nonexistent");
        return bare;
    }

    test::Process bus_;
    QProcessEnvironment withBus_ = environment();
};

double medianOf(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

/// Each start of the game follows one of the empty window, so that both meet the same load. So does another
/// build of the game, such as the released one, if ORIME_OTHER_GAME names it.
void firstFrame(benchmark::State& state, bool returning) {
    const DesktopWithBus desktop;
    const QByteArray otherGame = qgetenv("ORIME_OTHER_GAME");
    std::map<std::string, QTemporaryDir> used;
    for (const char* program : {ORIME_GAME, otherGame.constData()}) {
        if (*program != 0) {
            if (const auto warmUp = desktop.start(program, used[program]); returning) {
                playALittle(desktop);
            }
        }
    }
    std::vector<double> empty;
    std::vector<double> word;
    std::vector<double> other;
    std::vector<double> game;
    const auto time = [&](const char* program, std::vector<double>& seconds, const char* memory,
                          const QStringList& more = {}) {
        const QTemporaryDir fresh;
        const QTemporaryDir& profile = returning ? used[program] : fresh;
        QElapsedTimer timer;
        timer.start();
        const auto process = desktop.start(program, profile, more);
        seconds.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e9);
        state.counters[memory] = peakMebibytes(*process);
    };
    for ([[maybe_unused]] auto _ : state) {
        time(ORIME_EMPTY_WINDOW, empty, "empty_MiB");
        time(ORIME_EMPTY_WINDOW, word, "word_MiB", {"--word"});
        if (!otherGame.isEmpty()) {
            time(otherGame.constData(), other, "other_MiB");
        }
        time(ORIME_GAME, game, "game_MiB");
        state.SetIterationTime(game.back());
    }
    if (!other.empty()) {
        state.counters["other_ms"] = 1000 * medianOf(other);
    }
    state.counters["empty_ms"] = 1000 * medianOf(empty);
    state.counters["word_ms"] = 1000 * medianOf(word);
    state.counters["game_ms"] = 1000 * medianOf(game);
    state.counters["times_empty"] = medianOf(game) / medianOf(empty);
}

void playThenIdle(benchmark::State& state) {
    const DesktopWithBus desktop;
    for ([[maybe_unused]] auto _ : state) {
        const QTemporaryDir profile;
        const double empty = peakMebibytes(*desktop.start(ORIME_EMPTY_WINDOW, profile));
        const auto game = desktop.start(ORIME_GAME, profile);
        playALittle(desktop);
        QThread::sleep(20); // past the automatic backup that follows a win
        const int before = processorTicks(*game);
        QThread::sleep(10);
        state.counters["cpu_ms_in_10s_idle"] = 10 * (processorTicks(*game) - before);
        state.counters["empty_MiB"] = empty;
        state.counters["game_MiB"] = peakMebibytes(*game);
        state.counters["times_empty"] = peakMebibytes(*game) / empty;
    }
}

void asStarts(benchmark::internal::Benchmark* bench) {
    bench->Iterations(31)->UseManualTime()->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(firstFrame, newPlayer, false)->Apply(asStarts);
BENCHMARK_CAPTURE(firstFrame, home, true)->Apply(asStarts);
BENCHMARK(playThenIdle)->Iterations(1)->Unit(benchmark::kSecond);

} // namespace
} // namespace orime
