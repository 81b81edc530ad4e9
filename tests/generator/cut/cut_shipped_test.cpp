#include <algorithm>
#include <array>
#include <set>
#include <span>

#include <gtest/gtest.h>

#include "generator/content/calendar.h"
#include "generator/content/levels.h"
#include "generator/curate/cut/letters.h"
#include "generator/modes/cut/pattern_measures.h"
#include "generator/puzzle/guide_goal.h"
#include "geometry/lattice_outline.h"
#include "tests/support/baseline_cut_solver.h"

// What holds for Cut alone. The pars, and what holds for every mode, are checked one folder up.
namespace orime {
namespace {

constexpr std::size_t kChaptersOfPictures = 5;

std::vector<Puzzle> levelsIn(std::span<const Pack> chapters) {
    std::vector<Puzzle> levels;
    for (const Pack& chapter : chapters) {
        levels.insert(levels.end(), chapter.puzzles.begin(), chapter.puzzles.end());
    }
    return levels;
}

std::vector<Puzzle> pictureLevels() {
    return levelsIn(std::span(chaptersOf(Mode::Cut)).first(kChaptersOfPictures));
}

std::vector<Puzzle> letterLevels() {
    return levelsIn(std::span(chaptersOf(Mode::Cut)).subspan(kChaptersOfPictures));
}

const Lattice& patternIn(const Puzzle& puzzle) {
    return GuideGoal::of(*puzzle.goal).outline();
}

Puzzle cutOfDay(int day) {
    return dailyPuzzle(parseDate("2026-11-30") + std::chrono::days(day), Mode::Cut);
}

TEST(CutLevels, SixtyPicturesRiseFromOneFoldToSixAndEachHasANameOfItsOwn) {
    const std::vector<Puzzle> levels = pictureLevels();
    ASSERT_EQ(levels.size(), 60U);
    EXPECT_EQ(levels.front().par, 1);
    EXPECT_EQ(levels.back().par, 6);
    EXPECT_TRUE(std::ranges::is_sorted(levels, {}, &Puzzle::par));
    std::set<std::string> names{""};
    for (const Puzzle& level : levels) {
        EXPECT_TRUE(names.insert(level.name).second) << level.name;
    }
}

TEST(CutLevels, EachShowsTheIdeaOfItsChapter) {
    for (std::size_t chapter = 0; chapter < kChaptersOfPictures; ++chapter) {
        for (const Puzzle& level : chaptersOf(Mode::Cut).at(chapter).puzzles) {
            const Lattice& pattern = patternIn(level);
            const int holes = outlineOf(pattern).holes();
            const bool isTrap = misleadsGreed(pattern, level.par.value());
            const std::array showsIdea{holes == 0, holes > 0,
                                       hiddenFoldsOf(pattern, level.solution.value()) > 0, isTrap,
                                       isTrap && holes > 1};
            EXPECT_TRUE(showsIdea.at(chapter)) << level.name;
        }
    }
}

TEST(CutLevels, TheAlphabetHasEveryLetterAsItWasDrawnInOrderOfPar) {
    const std::vector<Puzzle> levels = letterLevels();
    const std::vector<Puzzle> drawn = letterPuzzles();
    ASSERT_EQ(levels.size(), 26U);
    EXPECT_TRUE(std::ranges::is_sorted(levels, {}, &Puzzle::par));
    for (char letter = 'A'; letter <= 'Z'; ++letter) {
        const auto level = std::ranges::find(levels, std::string("Letter ") + letter, &Puzzle::name);
        ASSERT_NE(level, levels.end()) << letter;
        EXPECT_EQ(patternIn(*level), patternIn(drawn.at(letter - 'A'))) << letter;
    }
}

TEST(SlowCutLevels, ThePlainSearchConfirmsThoseToParSix) {
    for (const Puzzle& level : levelsIn(chaptersOf(Mode::Cut))) {
        if (const int par = level.par.value(); par <= 6) {
            const test::PlainCutResult shorter =
                test::baselinePar(CutLattice::flat(patternIn(level)), par - 1);
            EXPECT_TRUE(shorter.isComplete && !shorter.par) << level.name;
        }
    }
}

TEST(SlowCutCalendar, EveryPatternIsPlayableAndComesOnceHoweverTurnedAndIsNoLevel) {
    std::set<std::string> seen;
    for (const Puzzle& level : levelsIn(chaptersOf(Mode::Cut))) {
        seen.insert(level.goal->likeness());
    }
    for (int day = 0; day < kCalendarDays; ++day) {
        const Puzzle puzzle = cutOfDay(day);
        EXPECT_TRUE(seen.insert(puzzle.goal->likeness()).second) << "day " << day;
        EXPECT_TRUE(isPlayablePattern(patternIn(puzzle))) << "day " << day;
    }
}

TEST(SlowCutCalendar, EveryYearHasMirrorsHolesAndBothSlopesAndIsAsGoodAsTheFirst) {
    constexpr int kYear = 52 * 7;
    std::vector<int> appeals;
    for (int first = 0; first < kCalendarDays; first += kYear) {
        int symmetric = 0;
        int withHoles = 0;
        int diagonal = 0;
        int appeal = 0;
        for (int day = first; day < first + kYear; ++day) {
            const Puzzle puzzle = cutOfDay(day);
            symmetric += mirrorsOf(patternIn(puzzle)) > 0 ? 1 : 0;
            withHoles += outlineOf(patternIn(puzzle)).holes() > 0 ? 1 : 0;
            diagonal += isDiagonal(cutOf(puzzle).value().direction) ? 1 : 0;
            appeal += appealOfPattern(patternIn(puzzle));
        }
        appeals.push_back(appeal);
        EXPECT_GT(symmetric, kYear * 95 / 100);
        EXPECT_GT(withHoles, kYear * 40 / 100);
        EXPECT_GT(std::min(diagonal, kYear - diagonal), kYear * 40 / 100);
        EXPECT_GT(appeal, appeals.front() * 95 / 100);
    }
}

} // namespace
} // namespace orime
