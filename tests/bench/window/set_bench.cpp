// What a full set's table costs the window's thread, in a window of 1920 × 1080.
#include <QScrollBar>
#include <QTest>

#include "app/ui/screens/sets/set_grid.h"
#include "generator/content/levels.h"
#include "generator/formats/share_code.h"
#include "sync/protocol/constants.h"
#include "tests/bench/timings.h"

namespace orime {
namespace {

protocol::SetContents fullSet() {
    protocol::SetContents set;
    for (int place = 0; place < protocol::kMaxPuzzlesOfSet; ++place) {
        const auto& chapters = chaptersOf(kModes.at(place % kModes.size()));
        const Puzzle& level = chapters[place % chapters.size()].puzzles.at(place % 12);
        set.puzzles.push_back({shareCodeOf(level), level.name});
    }
    return set;
}

/// Every member has tried every puzzle, with results that differ.
std::string fullTable() {
    Random random(1);
    protocol::SetTable table;
    for (int rank = 1; rank <= protocol::kMaxMembers; ++rank) {
        auto& member = table.entries.emplace_back("Member " + std::to_string(rank), rank == 3, rank);
        for (int place = 0; place < protocol::kMaxPuzzlesOfSet; ++place) {
            member.results.emplace_back(protocol::SetResult{random.below(8) > 0,
                                                            {2 + random.below(4), random.below(3)},
                                                            5 + random.below(30),
                                                            random.below(10) == 0});
        }
    }
    return table.encode();
}

void scrollSetTable(benchmark::State& state) {
    const protocol::SetContents set = fullSet();
    const std::string body = fullTable();
    for ([[maybe_unused]] auto _ : state) {
        Timings opening;
        opening.time([&] { return SetPuzzles(set).size(); });
        const SetPuzzles puzzles(set);
        SetGrid grid(puzzles);
        grid.resize(1920, 1080);
        grid.show();
        if (!QTest::qWaitFor([&] { return !puzzles.isProving(); }, 600'000)) {
            state.SkipWithError("the pars were not proven");
            return;
        }
        Timings reading;
        reading.time([&] {
            grid.setTable(protocol::SetTable::parse(body));
            return true;
        });
        QCoreApplication::processEvents();

        Timings frames;
        Timings emptyFrames; // the baseline: the same view with no member
        const auto scroll = [&](Timings& timings) {
            for (int step = 1; step <= 150; ++step) {
                timings.time([&] {
                    grid.verticalScrollBar()->setValue(step * 60);
                    grid.horizontalScrollBar()->setValue(step * 30);
                    QCoreApplication::processEvents();
                    return true;
                });
            }
        };
        scroll(frames);
        grid.setTable({});
        scroll(emptyFrames);
        frames.report(state);
        state.counters["empty_median_ms"] = emptyFrames.median();
        state.counters["open_ms"] = opening.median();
        state.counters["read_ms"] = reading.median();
    }
}

BENCHMARK(scrollSetTable)->Iterations(1)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace orime
