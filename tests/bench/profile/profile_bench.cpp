// What a long history costs. The argument is the number of finished attempts in the profile.

#include <map>

#include <QApplication>
#include <QEventLoop>
#include <QTemporaryDir>

#include <benchmark/benchmark.h>

#include "app/player/library/puzzle_library.h"
#include "app/player/progress/campaign.h"
#include "app/ui/common/restyle.h"
#include "app/ui/screens/home/play_page.h"
#include "tests/profile/support/belongings.h"
#include "tests/profile/support/playing.h"

namespace orime::test {
namespace {

QString profileWith(std::int64_t wins) {
    static std::map<std::int64_t, QTemporaryDir> folders;
    const auto [folder, isNew] = folders.try_emplace(wins);
    if (isNew) {
        SetClock clock;
        Profile profile(folder->second.path(), clock);
        playLongHistory(profile, clock, static_cast<int>(wins));
    }
    return folder->second.path();
}

/// From a closed profile to a painted home screen.
void openHome(benchmark::State& state) {
    const QString folder = profileWith(state.range());
    const SetClock clock;
    for ([[maybe_unused]] const auto step : state) {
        Profile profile(folder, clock);
        PlayPage home(profile, clock);
        home.resize(1200, 760);
        home.show();
        benchmark::DoNotOptimize(home.grab());
    }
}

/// The baseline: what opening would cost if it read every attempt, as the statistics do.
void readWholeHistory(benchmark::State& state) {
    const QString folder = profileWith(state.range());
    const SetClock clock;
    for ([[maybe_unused]] const auto step : state) {
        const Profile profile(folder, clock);
        state.counters["wins"] = profile.wins().statistics().result().wins;
    }
}

/// What saving a move costs the frame in which it is made; and, as the baseline, if that waited for the disk.
void saveMove(benchmark::State& state, bool waitForDisk) {
    const SetClock clock;
    Profile profile(profileWith(state.range()), clock);
    const PlayRequest request = shape(kLoopPuzzle);
    const Attempt attempt = Attempt::replay(request.puzzle.goal, movesOf("E2 undo N3 NE5 reset W4"));
    for ([[maybe_unused]] const auto step : state) {
        profile.attempts().save(request, attempt);
        if (waitForDisk) {
            profile.flush();
        }
    }
}

/// The argument is the number of packs. The CPU time is that of the window's thread alone.
void listPacks(benchmark::State& state) {
    const QTemporaryDir folder;
    const SetClock clock;
    {
        Profile collector(folder.path(), clock);
        for (std::int64_t index = 0; index < state.range(); ++index) {
            putPack(collector, QString::number(index), packFile(std::to_string(index), {"W4"}));
        }
    }
    for ([[maybe_unused]] const auto step : state) {
        Profile profile(folder.path(), clock);
        const PuzzleLibrary& library = profile.library();
        QEventLoop loading;
        QObject::connect(&library, &PuzzleLibrary::changed, &loading, &QEventLoop::quit);
        loading.exec();
    }
}

BENCHMARK(listPacks)->Arg(300)->Arg(3'000)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK(openHome)->Arg(5'000)->Arg(50'000)->MeasureProcessCPUTime()->Unit(benchmark::kMillisecond);
BENCHMARK(readWholeHistory)->Arg(5'000)->Arg(50'000)->MeasureProcessCPUTime()->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(saveMove, inFrame, false)->Arg(50'000)->Iterations(500)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(saveMove, waitingForDisk, true)
    ->Arg(50'000)
    ->Iterations(500)
    ->Unit(benchmark::kMillisecond);

} // namespace
} // namespace orime::test

int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    const QApplication application(argc, argv);
    orime::applyTheme(orime::Theme::of(orime::Scheme::Light));
    benchmark::RunSpecifiedBenchmarks();
}
