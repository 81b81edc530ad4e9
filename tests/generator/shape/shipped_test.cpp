#include <set>

#include <gtest/gtest.h>

#include "generator/content/calendar.h"
#include "generator/content/levels.h"
#include "generator/modes/shape/challenge.h"
#include "generator/puzzle/guide_goal.h"
#include "geometry/notation.h"
#include "geometry/sheet.h"
#include "tests/support/sheets.h"

// What holds for Shape alone. The pars, and what holds for every mode, are checked one folder up.
namespace orime {
namespace {

Looks looksOf(const Puzzle& puzzle) {
    const Sheet sheet = sheetOf(*puzzle.goal);
    return looksOf(sheet.folded(puzzle.solution.value()), sheet);
}

bool isGentle(const Puzzle& puzzle) {
    const Challenge challenge = challengeOf(puzzle.solution.value(), 1);
    return challenge.yieldsToGreed && challenge.dips == 0;
}

std::vector<Puzzle> allLevels() {
    std::vector<Puzzle> levels;
    for (const Pack& chapter : chaptersOf(Mode::Shape)) {
        levels.insert(levels.end(), chapter.puzzles.begin(), chapter.puzzles.end());
    }
    return levels;
}

TEST(ShapeLevels, AreVaried) {
    const std::vector<Puzzle> levels = allLevels();
    ASSERT_EQ(levels.size(), 168U);
    EXPECT_LE(
        std::ranges::count_if(
            levels, [](const Puzzle& level) { return level.par == 1 && sheetOf(*level.goal).isSquare(); }),
        6);
    EXPECT_EQ(levels.back().par, 6);
    EXPECT_GE(std::ranges::count_if(levels, [](const Puzzle& level) { return looksOf(level).isSymmetric; }),
              40);
    for (const Pack& chapter : chaptersOf(Mode::Shape)) {
        EXPECT_LE(5 * std::ranges::count_if(chapter.puzzles,
                                            [](const Puzzle& level) { return looksOf(level).isStrip; }),
                  12)
            << chapter.name;
    }
    std::set<std::string> names;
    for (const Puzzle& level : levels) {
        EXPECT_TRUE(level.name.empty() || names.insert(level.name).second) << level.name;
    }
}

TEST(ShapeLevels, BeginGently) {
    const std::vector<Puzzle> levels = allLevels();
    EXPECT_EQ(toString(*levels[0].solution), "W4");
    EXPECT_TRUE(levels[1].par == 1 && isDiagonal(levels[1].solution->front().direction));
    EXPECT_EQ(levels[2].par, 2);
    for (int i = 0; i < 24; ++i) {
        EXPECT_TRUE(isGentle(levels[i])) << "level " << i + 1;
    }
}

TEST(ShapeLevels, OverhangsOpenWithAMatchThatMustFall) {
    const Puzzle& level = chaptersOf(Mode::Shape).at(3).puzzles.front();
    ASSERT_EQ(level.par, 2);
    const PositionPtr flat = level.goal->start();
    int ways = 0;
    for (const Fold fold : legalFolds(*flat)) {
        const PositionPtr next = flat->after(fold);
        if (next->shortestFinish({.maxFolds = 1}).folds) {
            EXPECT_LT(next->progress().percent, flat->progress().percent) << toString(fold);
            ++ways;
        }
    }
    EXPECT_GT(ways, 0);
}

TEST(ShapeLevels, EachOtherSheetHasAChapterThatRisesFromOneFold) {
    std::vector<Sheet> sheets;
    for (const Pack& chapter : chaptersOf(Mode::Shape)) {
        SCOPED_TRACE(chapter.name);
        const std::vector<Puzzle>& levels = chapter.puzzles;
        const Sheet sheet = sheetOf(*levels.front().goal);
        for (const Puzzle& level : levels) {
            EXPECT_EQ(sheetOf(*level.goal), sheet);
            EXPECT_TRUE(sheet != Sheet::frame() || looksOf(level).holes > 0) << level.name;
        }
        if (!sheet.isSquare()) {
            sheets.push_back(sheet);
            EXPECT_TRUE(std::ranges::is_sorted(levels, {}, &Puzzle::par));
            EXPECT_TRUE(levels.at(0).par == 1 && levels.at(1).par == 2 && levels.back().par <= 5);
        }
    }
    EXPECT_TRUE(std::ranges::equal(sheets, kOtherSheets));
}

TEST(SlowShapeCalendar, HasGentleMondaysAndNoLevelsShape) {
    std::set<std::string> levels;
    for (const Puzzle& level : allLevels()) {
        levels.insert(level.goal->likeness());
    }
    const Date monday = parseDate("2026-11-30");
    for (int day = 0; day < kCalendarDays; ++day) {
        const Puzzle puzzle = dailyPuzzle(monday + std::chrono::days(day), Mode::Shape);
        EXPECT_FALSE(levels.contains(puzzle.goal->likeness())) << "day " << day;
        EXPECT_TRUE(day % 7 != 0 || isGentle(puzzle)) << "day " << day;
    }
}

} // namespace
} // namespace orime
