#include <set>

#include <gtest/gtest.h>

#include "generator/content/calendar.h"
#include "generator/content/levels.h"
#include "generator/modes/shape/challenge.h"
#include "geometry/notation.h"
#include "geometry/sheet.h"

// What holds for Shape alone. The pars, and what holds for every mode, are checked one folder up.
namespace orime {
namespace {

Looks looksOf(const Puzzle& puzzle) {
    return looksOf(Sheet::square().folded(puzzle.solution.value()));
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
    ASSERT_EQ(levels.size(), 120U);
    EXPECT_LE(std::ranges::count(levels, 1, &Puzzle::par), 6);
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

TEST(ShapeLevels, ChapterThreeOpensWithAMatchThatMustFall) {
    const Puzzle& level = chaptersOf(Mode::Shape).at(2).puzzles.front();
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
