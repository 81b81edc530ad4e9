#include <set>

#include <gtest/gtest.h>

#include "generator/content/calendar.h"
#include "generator/content/levels.h"
#include "generator/modes/tone/picture_form.h"
#include "generator/modes/tone/picture_looks.h"
#include "geometry/notation.h"
#include "tests/support/baseline_tone_solver.h"

// What holds for Two-tone alone. The pars, and what holds for every mode, are checked one folder up.
namespace orime {
namespace {

TEST(ToneLevels, TheFirstTwoTeachOneSideEach) {
    const std::vector<Puzzle>& first = chaptersOf(Mode::Tone).at(0).puzzles;
    EXPECT_EQ(toString(first.at(0).solution.value()), "W6");
    EXPECT_EQ(toString(first.at(1).solution.value()), "SW12b");
    EXPECT_FALSE(replay(*first.at(0).goal, parseFolds("W6b"))->solved());
    EXPECT_FALSE(replay(*first.at(1).goal, parseFolds("SW12"))->solved());
}

TEST(ToneLevels, EachHasANameOfItsOwnAndParNeverFalls) {
    std::set<std::string> names{""};
    int par = 1;
    for (const Pack& chapter : chaptersOf(Mode::Tone)) {
        for (const Puzzle& level : chapter.puzzles) {
            EXPECT_TRUE(names.insert(level.name).second) << level.name;
            EXPECT_GE(level.par, par) << level.name;
            par = level.par.value();
        }
    }
}

TEST(SlowToneLevels, ThePlainSearchConfirmsThoseToParFive) {
    for (const Pack& chapter : chaptersOf(Mode::Tone)) {
        for (const Puzzle& level : chapter.puzzles) {
            if (const int par = level.par.value(); par <= 5) {
                EXPECT_FALSE(
                    test::baselinePar(ToneLattice(Sheet::square()), pictureAfter(*level.solution), par - 1))
                    << level.name;
            }
        }
    }
}

TEST(SlowToneCalendar, EveryPictureIsPlayableAndComesOnceAndIsNoLevel) {
    std::set<std::string> seen;
    for (const Pack& chapter : chaptersOf(Mode::Tone)) {
        for (const Puzzle& level : chapter.puzzles) {
            seen.insert(level.goal->likeness());
        }
    }
    const Date monday = parseDate("2026-11-30");
    for (int day = 0; day < kCalendarDays; ++day) {
        const Puzzle puzzle = dailyPuzzle(monday + std::chrono::days(day), Mode::Tone);
        EXPECT_TRUE(seen.insert(puzzle.goal->likeness()).second) << "day " << day;
        EXPECT_TRUE(looksOf(pictureAfter(*puzzle.solution)).isPlayable()) << "day " << day;
    }
}

} // namespace
} // namespace orime
