// What each operation on a pack costs the window's thread. "longest_ms" is its longest stretch of CPU time
// without a return to the event loop, which should stay within a frame.
#include <algorithm>
#include <ctime>
#include <functional>

#include <QApplication>
#include <QTemporaryDir>
#include <QThread>

#include <benchmark/benchmark.h>

#include "app/ui/puzzles/pack_list.h"
#include "app/ui/screens/sharing/share_dialog.h"
#include "app/ui/screens/studio/puzzle_grid.h"
#include "generator/modes/colour/colour_goal.h"
#include "geometry/notation.h"
#include "tests/app/support/game.h"

namespace orime {
namespace {

constexpr std::size_t kTenUsualPacks = 120;
constexpr std::size_t kRoomForChanges = 4096;

double threadMilliseconds() {
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return static_cast<double>(now.tv_sec) * 1e3 + static_cast<double>(now.tv_nsec) / 1e6;
}

/// A different strip for each number. It is short in a file, so that many fit.
Puzzle stripOf(std::size_t number) {
    std::string row;
    for (int cell = 0; cell < 6; ++cell, number /= kColourCount) {
        row += static_cast<char>('A' + number % kColourCount);
    }
    const ColourSheet sheet({row});
    const Folds folds = parseFolds("W3");
    return {std::make_shared<ColourGoal>(sheet, sheet.folded(folds)), folds};
}

/// That many puzzles, or as many as fit.
QString fileOfStrips(std::size_t count) {
    Pack pack{.name = "Strips"};
    const std::size_t fit =
        (kMaxPuzzleFileBytes - kRoomForChanges) / (fileEntryOf(stripOf(0), false).size() + 1);
    while (pack.puzzles.size() < std::min(count, fit)) {
        pack.puzzles.push_back(stripOf(pack.puzzles.size()));
    }
    return QString::fromStdString(puzzleFileOf(pack));
}

class PackWork {
public:
    explicit PackWork(benchmark::State& state) : state_(state) {}

    void run(std::size_t count) {
        QFile source(folder_.filePath("strips.orime"));
        source.open(QIODevice::WriteOnly);
        source.write(fileOfStrips(count).toUtf8());
        source.close();
        const QString own = library_.createPack("Own");
        warmUp(own);

        time(
            "import", [&] { game_.router().open({source.fileName()}); },
            [&] { return game_.player().importer().isOpening(); });
        const QString imported = library_.packs().back()->id;
        state_.counters["puzzles"] = library_.find(imported)->size();
        time("share_all", clickOf("Share all…"));
        saveWithAnswers();
        time("select_all", [&] { grid().selectAll(); });
        time("offer_packs", clickOf("Add to a pack…"));
        time("add_all", [&] { emit game_.window().top()->findChild<PackList*>()->chosen(own); });
        game_.back();
        time("open", [&] { game_.router().showPack(own); });
        edit(own);
        time("remove_pack", [&] { library_.removePack(imported); });
        state_.counters["longest_ms"] = longest_;
    }

private:
    /// Fonts and styles are loaded once in a run, by whatever shows first.
    void warmUp(const QString& id) {
        library_.keep(id, stripOf(0));
        game_.router().showPack(id);
        test::Game::settle();
        game_.button("Share all…").click();
        test::Game::settle();
        Dialog::closeAllOf(game_.window());
        game_.back();
        test::Game::settle();
    }

    void saveWithAnswers() {
        auto* dialog = game_.window().top()->findChild<ShareDialog*>();
        game_.button("With answers").click();
        time("price", [&] { dialog->saveAs(folder_.filePath("answers.orime")); });
        time("save_and_charge", clickOf("Save"),
             [&] { return game_.texts().find("Saved as") == std::string::npos; });
        Dialog::closeAllOf(game_.window());
    }

    void edit(const QString& id) {
        const KeptPackPtr first = KeptPack::selection({library_.find(id)->puzzles.front()});
        time("keep", [&] { library_.keep(id, openPuzzle("W4")); });
        time("rename", [&] { library_.rename(id, "Renamed"); });
        time("move", [&] { library_.move(id, first, 5); });
        time("remove", [&] { library_.remove(id, first); });
        grid().selectAll();
        game_.button("Remove these…").click();
        time("remove_all", clickOf("Remove"));
    }

    /// The button is looked for now, so that this is not timed.
    std::function<void()> clickOf(const QString& text) {
        return [button = &game_.button(text)] { button->click(); };
    }

    PuzzleGrid& grid() { return *game_.window().top()->findChild<PuzzleGrid*>(); }

    /// Times the operation, and each turn of the event loop until its work is done and painted.
    void time(const std::string& name, const std::function<void()>& operation,
              const std::function<bool()>& isBusy = {}) {
        constexpr int kTurnsToPaint = 5;
        double longest = 0;
        const auto stretch = [&](const std::function<void()>& work) {
            const double began = threadMilliseconds();
            work();
            longest = std::max(longest, threadMilliseconds() - began);
        };
        stretch(operation);
        for (int idleTurns = 0; idleTurns < kTurnsToPaint;) {
            stretch([] {
                QCoreApplication::processEvents();
                QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            });
            const bool hasChores = !library_.chores().isIdle();
            idleTurns = hasChores || (isBusy && isBusy()) ? 0 : idleTurns + 1;
            QThread::msleep(hasChores ? 0 : 5);
        }
        state_.counters[name + "_ms"] = longest;
        longest_ = std::max(longest_, longest);
    }

    benchmark::State& state_;
    QTemporaryDir folder_;
    test::Game game_;
    PuzzleLibrary& library_ = game_.player().library();
    double longest_ = 0;
};

void packOperations(benchmark::State& state, std::size_t count) {
    for ([[maybe_unused]] auto _ : state) {
        PackWork(state).run(count);
    }
}

BENCHMARK_CAPTURE(packOperations, tenUsualPacks, kTenUsualPacks)
    ->Iterations(1)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(packOperations, atTheLimit, kMaxPuzzleFileBytes)
    ->Iterations(1)
    ->Unit(benchmark::kMillisecond);

} // namespace
} // namespace orime
