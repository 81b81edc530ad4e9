// Qt's drag and drop needs a real desktop.

#include <optional>

#include <QTabBar>

#include <gmock/gmock.h>

#include "app/ui/screens/studio/puzzle_grid.h"
#include "generator/formats/puzzle_file.h"
#include "geometry/notation.h"
#include "tests/app/support/desktop.h"
#include "tests/app/support/game.h"

namespace orime {
namespace {

using testing::ElementsAre;

/// The real program in its studio, with four puzzles of the player's own. A twin of its window in this
/// process tells where things are drawn.
class Dragging : public testing::Test {
protected:
    Dragging() {
        fill(twin.player().library());
        twin.goHome();
        twin.clickButton("Studio");
        test::Game::settle();
        fill(Player(folder.path(), twin.clock()).library());

        program.emplace(ORIME_GAME, QStringList{"--profile", folder.path(), "--verbose"},
                        desktop.environment());
        program->awaitLine("First frame");
        desktop.placeGame();
        desktop.xdotool("key Escape sleep 1");
        const auto* tabs = twin.window().findChild<QTabBar*>();
        desktop.xdotool(moveTo(tabs->mapTo(&twin.window(), tabs->tabRect(tabs->currentIndex()).center())) +
                        " click 1 sleep 1");
    }

    static void fill(PuzzleLibrary& library) {
        ASSERT_TRUE(test::waitUntil([&] { return !library.isLoading(); }));
        for (const char* folds : {"W4", "W5", "W6", "W7"}) {
            library.keep(PuzzleLibrary::kMyPuzzles.toString(), openPuzzle(folds));
        }
    }

    static QString moveTo(QPoint at) { return QString("mousemove %1 %2 sleep 0.2").arg(at.x()).arg(at.y()); }

    QPoint tile(int row) {
        const auto* grid = twin.window().findChild<PuzzleGrid*>();
        return grid->viewport()->mapTo(&twin.window(),
                                       grid->visualRect(grid->model()->index(row, 0)).center());
    }

    void carry(QPoint from, QPoint to) const {
        desktop.xdotool(QStringList{moveTo(from), "mousedown 1", moveTo((from + to) / 2),
                                    moveTo(to + QPoint(0, 5)), moveTo(to)}
                            .join(' '));
    }

    void letGo() const { desktop.xdotool("mouseup 1 sleep 0.5"); }

    /// Ends the program, and reads the order that it has left.
    std::vector<std::string> orderAfterQuitting() {
        desktop.xdotool("key ctrl+q");
        EXPECT_TRUE(program->waitForFinished());
        Player player(folder.path(), twin.clock());
        EXPECT_TRUE(test::waitUntil([&] { return !player.library().isLoading(); }));
        std::vector<std::string> order;
        for (const Puzzle& puzzle :
             player.library().find(PuzzleLibrary::kMyPuzzles.toString())->contents().puzzles) {
            order.push_back(toString(puzzle.solution.value()));
        }
        return order;
    }

    void selectSecondAndFourth() {
        desktop.xdotool(moveTo(tile(1)) + " keydown ctrl click 1 keyup ctrl sleep 0.5");
        twin.window().findChild<PuzzleGrid*>()->selectAll(); // the bar that comes may move the tiles
        test::Game::settle();
        desktop.xdotool(moveTo(tile(3)) + " click 1 sleep 0.6");
    }

    static constexpr QPoint kToASide{40, 0};

    QTemporaryDir folder;
    test::Game twin;
    test::Desktop desktop;
    std::optional<test::Process> program;
};

TEST_F(Dragging, APuzzleGoesToAGap) {
    carry(tile(0), tile(2) + kToASide);
    letGo();
    EXPECT_THAT(orderAfterQuitting(), ElementsAre("W5", "W6", "W4", "W7"));
}

TEST_F(Dragging, TheSelectedPuzzlesGoTogether) {
    selectSecondAndFourth();
    carry(tile(3), tile(0) - kToASide);
    letGo();
    EXPECT_THAT(orderAfterQuitting(), ElementsAre("W5", "W7", "W4", "W6"));
}

TEST_F(Dragging, EscapePutsThemBackAndKeepsThemSelected) {
    selectSecondAndFourth();
    carry(tile(3), tile(0) - kToASide);
    desktop.xdotool("key Escape sleep 0.3");
    letGo();
    desktop.xdotool("key ctrl+Right sleep 0.3"); // gathers both one place after the first of them
    EXPECT_THAT(orderAfterQuitting(), ElementsAre("W4", "W6", "W5", "W7"));
}

} // namespace
} // namespace orime
