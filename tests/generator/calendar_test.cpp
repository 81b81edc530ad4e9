#include "generator/content/calendar.h"

#include <algorithm>
#include <array>
#include <map>

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "generator/content/shipped_files.h"
#include "generator/modes/registry.h"
#include "geometry/input_error.h"
#include "geometry/notation.h"
#include "geometry/symmetry.h"
#include "tests/generator/proof.h"
#include "tests/support/folds.h"

namespace orime {
namespace {

using std::chrono::days;

const Date kFirstDay = parseDate("2026-11-30");

TEST(Calendar, DatesSurviveARoundTrip) {
    for (const char* text : {"0001-01-01", "1969-12-31", "2028-02-29", "9999-12-31"}) {
        EXPECT_EQ(toString(parseDate(text)), text);
    }
    EXPECT_EQ(parseDate(" 1970-01-02\r\n"), Date(days(1)));
}

TEST(Calendar, RefusesWhatIsNoDate) {
    for (const char* text : {"", "2027-02-29", "2026-13-01", "2026-00-10", "01/02/2026", "2026-1-2",
                             "2026-12-25x", "-026-12-25"}) {
        EXPECT_THROW(parseDate(text), InputError) << text;
    }
}

TEST(Calendar, ColourRepeatsMirroredInBothDirections) {
    const std::map<std::string, std::string> topRows{
        {"2022-12-05", "BCDDCBE"}, {"2026-11-30", "AECEDAC"}, {"2030-11-25", "CADECEA"},
        {"2034-11-20", "EBCDDCB"}, {"2038-11-15", "BCDDCBE"}, {"2042-11-10", "AECEDAC"},
    };
    for (const auto& [date, row] : topRows) {
        EXPECT_EQ(dailyPuzzle(parseDate(date), Mode::Colour).goal->encode()["sheet"][0], row) << date;
    }
}

TEST(Calendar, ShapeRepeatsThroughTheSquaresSymmetriesInBothDirections) {
    for (const Date date : {kFirstDay, kFirstDay + days(kCalendarDays - 1)}) {
        const Folds first = dailyPuzzle(date, Mode::Shape).solution.value();
        for (int round = -8; round <= 8; ++round) {
            EXPECT_EQ(dailyPuzzle(date + days(round * kCalendarDays), Mode::Shape).solution,
                      kSymmetries.at((round + 8) % 8).apply(first));
        }
    }
}

TEST(Calendar, TheOrderOfTheSymmetriesNeverChanges) {
    const std::array rounds{"W5 S6", "E3 S6", "W5 N2", "E3 N2", "S5 W6", "N3 W6", "S5 E2", "N3 E2"};
    for (std::size_t round = 0; round < rounds.size(); ++round) {
        EXPECT_EQ(toString(kSymmetries.at(round).apply(parseFolds("W5 S6"))), rounds.at(round));
    }
}

class SlowCalendar : public testing::TestWithParam<Mode> {};

TEST_P(SlowCalendar, EveryDayReplaysAndHasTheParOfItsWeekday) {
    const std::map<Mode, std::array<int, 7>> parFromMonday{{Mode::Shape, {3, 3, 3, 4, 4, 4, 5}},
                                                           {Mode::Colour, {3, 3, 4, 4, 5, 5, 6}},
                                                           {Mode::Tone, {3, 3, 3, 4, 4, 4, 5}},
                                                           {Mode::Cut, {3, 3, 4, 4, 4, 5, 5}}};
    const std::string_view file = shippedFiles().at("calendar/" + std::string(nameOf(GetParam())) + ".jsonl");
    ASSERT_EQ(std::ranges::count(file, '\n'), kCalendarDays);
    for (int day = 0; day < kCalendarDays; ++day) {
        const Date date = kFirstDay + days(day);
        const Puzzle puzzle = dailyPuzzle(date, GetParam());
        EXPECT_EQ(puzzle.par, parFromMonday.at(GetParam()).at(day % 7)) << toString(date);
        EXPECT_TRUE(test::hasItsPar(puzzle)) << toString(date);
    }
}

TEST_P(SlowCalendar, RepeatedDaysKeepTheirPar) {
    for (Date date = parseDate("2000-01-01"); date < parseDate("2060-01-01"); date += days(101)) {
        EXPECT_TRUE(test::hasItsPar(dailyPuzzle(date, GetParam()))) << toString(date);
    }
}

TEST_P(SlowCalendar, NothingComesBackWithinAYearHoweverTurned) {
    std::map<std::string, int> lastSeen;
    for (int day = 0; day < kCalendarDays + 366; ++day) {
        const auto [seen, isNew] =
            lastSeen.try_emplace(dailyPuzzle(kFirstDay + days(day), GetParam()).goal->likeness(), day);
        EXPECT_TRUE(isNew || day - seen->second > 365) << "days " << seen->second << " and " << day;
        seen->second = day;
    }
}

INSTANTIATE_TEST_SUITE_P(, SlowCalendar, testing::ValuesIn(kModes),
                         [](const auto& each) { return std::string(nameOf(each.param)); });

} // namespace
} // namespace orime
