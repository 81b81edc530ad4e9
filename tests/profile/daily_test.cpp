#include "app/player/records/daily.h"

#include <QSignalSpy>

#include "app/player/day_watcher.h"
#include "app/player/progress/result_text.h"
#include "generator/puzzle/random.h"
#include "tests/profile/support/profile_fixture.h"

namespace orime::test {
namespace {

using std::chrono::days;
using std::chrono::hours;
using std::chrono::milliseconds;
using std::chrono::minutes;
using testing::ElementsAre;

class Daily : public WithProfile {
protected:
    static PlayRequest dailyOf(Date date) { return shape("W4 S4", DailyOrigin{Mode::Shape, date}); }

    const Date first = clock.today();
};

TEST(Dates, MeanTheSameToQt) {
    EXPECT_EQ(toQDate(parseDate("2026-11-30")), QDate(2026, 11, 30));
    EXPECT_EQ(toDate(QDate(1969, 12, 31)), Date(days(-1)));
}

TEST(DayWatcher, MovesOnByOneDateThroughAYearInEveryZone) {
    // Among them: clocks that change at midnight, by half an hour, and both ends of the world.
    for (const char* name :
         {"Europe/London", "America/New_York", "America/Santiago", "America/Havana", "Australia/Lord_Howe",
          "Pacific/Chatham", "Pacific/Kiritimati", "Pacific/Pago_Pago"}) {
        SCOPED_TRACE(name);
        const QTimeZone zone(name);
        ASSERT_TRUE(zone.isValid());
        SetClock clock;
        clock.set("2027-01-01T12:10:00", zone); // midday, since a zone may end a year on another offset
        DayWatcher watcher(clock);
        Date last = clock.today();
        QObject::connect(&watcher, &DayWatcher::dayChanged, [&] {
            EXPECT_EQ(clock.today(), last + days(1));
            last = clock.today();
        });
        for (minutes passed{}; passed < days(365); passed += minutes(30)) {
            clock.advance(minutes(30));
            watcher.check();
        }
        EXPECT_EQ(toQDate(last), QDate(2028, 1, 1));
    }
}

TEST(DayWatcher, WakesAtMidnight) {
    SetClock clock;
    clock.set("2026-12-25T23:59:59.950");
    const DayWatcher watcher(clock, hours(1));
    clock.advance(milliseconds(50));
    EXPECT_TRUE(QSignalSpy(&watcher, &DayWatcher::dayChanged).wait());
}

TEST(DayWatcher, NoticesANightAsleep) {
    SetClock clock;
    const DayWatcher watcher(clock, milliseconds(10));
    QSignalSpy changes(&watcher, &DayWatcher::dayChanged);
    EXPECT_FALSE(changes.wait(50));
    clock.advance(hours(20));
    EXPECT_TRUE(changes.wait());
}

TEST_F(Daily, BegunBeforeMidnightCountsForTheFirstDate) {
    std::vector<DailyLog> sent;
    QObject::connect(&profile->attempts(), &Attempts::dailyWon,
                     [&](const DailyLog& log) { sent.push_back(log); });
    clock.set("2026-12-25T23:59:00");
    Attempt attempt = profile->attempts().begin(dailyOf(first));
    clock.advance(minutes(2));
    for (const Move move : movesOf("W4 S4")) {
        attempt.play(move);
    }
    EXPECT_TRUE(profile->attempts().finish(dailyOf(first), attempt, 2).counted);
    EXPECT_THAT(sent, ElementsAre(DailyLog{first, Mode::Shape, movesOf("W4 S4")}));
    reopen();
    EXPECT_EQ(profile->wins().dailyResult(first, Mode::Shape),
              (DailyResult{3, Score{2, 0}, 2, movesOf("W4 S4")}));
    EXPECT_EQ(profile->wins().dailyResult(first + days(1), Mode::Shape), DailyResult{});
    EXPECT_EQ(profile->wins().streak(), 1);
}

TEST_F(Daily, CountsUntilTheEndOfTheNextDayOnly) {
    play(*profile, dailyOf(first), "W4");
    clock.advance(days(1));
    play(*profile, dailyOf(first + days(1)), "W4");
    clock.set("2026-12-27T23:59:59");
    reopen();
    play(*profile, dailyOf(first), "S4");
    play(*profile, dailyOf(first + days(1)), "S4");
    EXPECT_EQ(profile->wins().dailyResult(first, Mode::Shape),
              (DailyResult{3, std::nullopt, 2, movesOf("W4 S4")}));
    EXPECT_TRUE(profile->wins().dailyResult(first + days(1), Mode::Shape).counted);
}

TEST_F(Daily, FromTheArchiveEarnsStarsAlone) {
    const QSignalSpy sent(&profile->attempts(), &Attempts::dailyWon);
    win(*profile, dailyOf(first - days(2)));
    EXPECT_EQ(profile->wins().dailyResult(first - days(2), Mode::Shape).stars, 3);
    EXPECT_EQ(profile->wins().streak(), 0);
    EXPECT_TRUE(sent.isEmpty());
    EXPECT_TRUE(profile->wins().logsToSend(Date{}).result().empty());
}

TEST_F(Daily, LogsAreTheFirstAndTheBestOfEachDayWithCarriedHintsInFront) {
    win(*profile, dailyOf(first));
    clock.advance(days(1));
    play(*profile, dailyOf(clock.today()), "hint W6 W4 S4");
    play(*profile, dailyOf(clock.today()), "S4 W4");
    play(*profile, dailyOf(clock.today()), "hint W4 S4");
    EXPECT_THAT(profile->wins().logsToSend(clock.today()).result(),
                ElementsAre(DailyLog{clock.today(), Mode::Shape, movesOf("hint W6 W4 S4")},
                            DailyLog{clock.today(), Mode::Shape, movesOf("hint S4 W4")}));
    EXPECT_EQ(profile->wins().logsToSend(first).result().size(), 3U);
}

TEST_F(Daily, StreaksComeFromResultsWhateverTheirOrder) {
    std::vector<int> daysAgo;
    for (int ago = 0; ago < 100; ++ago) {
        if (ago != 40) {
            daysAgo.push_back(ago);
        }
    }
    Random(1).shuffle(daysAgo);
    for (const int ago : daysAgo) {
        clock.advance(-days(ago));
        win(*profile,
            ago % 3 == 0 ? sampleColours(DailyOrigin{Mode::Colour, clock.today()}) : dailyOf(clock.today()));
        clock.advance(days(ago));
    }
    reopen();
    EXPECT_EQ(profile->wins().streak(), 40);
    EXPECT_EQ(longestStreak(profile->wins().dailyResults()), 59);
    EXPECT_EQ(streakOn(first + days(1), profile->wins().dailyResults()), 40);
    EXPECT_EQ(streakOn(first + days(2), profile->wins().dailyResults()), 0);
}

TEST(DailyText, TellsTheResultAndNothingOfThePuzzle) {
    const DailyOrigin daily{Mode::Shape, parseDate("2026-12-25")};
    EXPECT_THAT(
        dailyResultText(daily, {{5, 0}, 4, true}, 12).toStdString(),
        testing::MatchesRegex("Orime 2026-12-25 · Shape\n★★☆ · 5 fold.*, par 4 · no hints\n12-day streak"));
    EXPECT_THAT(dailyResultText(daily, {{4, 2}, 4, false}, 12).toStdString(),
                testing::MatchesRegex(".*\n★☆☆ · 4 fold.*, par 4 · 2 hint.*\nfrom the archive"));
}

TEST_F(Daily, LogsToSendAreTheFirstWinAndThenABetterOne) {
    play(*profile, dailyOf(first), "W6 W4 S4");
    play(*profile, dailyOf(first), "W7 W6 W4 S4");
    play(*profile, dailyOf(first), "S4 W4");
    win(*profile, dailyOf(first));
    clock.advance(days(1));
    play(*profile, dailyOf(clock.today()), "E1 undo W4 S4");
    win(*profile, dailyOf(clock.today()));
    win(*profile, dailyOf(first - days(5)));
    const DailyLog second{clock.today(), Mode::Shape, movesOf("E1 undo W4 S4")};
    EXPECT_THAT(profile->wins().logsToSend(Date{}).result(),
                ElementsAre(DailyLog{first, Mode::Shape, movesOf("W6 W4 S4")},
                            DailyLog{first, Mode::Shape, movesOf("S4 W4")}, second));
    EXPECT_THAT(profile->wins().logsToSend(clock.today()).result(), ElementsAre(second));
}

TEST_F(Daily, BegunAndWonOnTheNextDayStillCounts) {
    win(*profile, dailyOf(first));
    clock.advance(days(2));
    EXPECT_EQ(profile->wins().streak(), 0);
    win(*profile, dailyOf(first + days(1)));
    EXPECT_EQ(profile->wins().streak(), 2);
    EXPECT_TRUE(dailyCounts(first, first, first - days(1)));
    EXPECT_FALSE(dailyCounts(first, first - days(1), first - days(1)));
}

TEST_F(Daily, WonUnderTheOldRuleKeepsItsStanding) {
    win(*profile, dailyOf(first - days(1)));
    sql("UPDATE wins SET counted = 0");
    sql("UPDATE dailies SET counted = 0");
    reopen();
    EXPECT_EQ(profile->wins().dailyResult(first - days(1), Mode::Shape).counted, std::nullopt);
}

TEST_F(Daily, TriesAreThoseOfTheFirstWin) {
    play(*profile, dailyOf(first), "E1 undo W6 W4 S4");
    win(*profile, dailyOf(first));
    const DailyResult expected{3, Score{2, 0}, 4, movesOf("E1 undo W6 W4 S4")};
    EXPECT_EQ(profile->wins().dailyResult(first, Mode::Shape), expected);
    reopen();
    EXPECT_EQ(profile->wins().dailyResult(first, Mode::Shape), expected);
}

TEST(DailyText, TellsTheTriesInSquaresThatAreTheSameForAnyFolds) {
    const DailyOrigin daily{Mode::Shape, parseDate("2026-12-25")};
    const Result result{{2, 1}, 2, true, 5};
    const QString text = dailyResultText(daily, result, 1, movesOf("E1 N2 reset hint W4 S3 undo S4"));
    EXPECT_THAT(text.toStdString(), testing::HasSubstr("\n⬜⬜🟨🟩⬜🟩 · 5 tr"));
    EXPECT_EQ(text, dailyResultText(daily, result, 1, movesOf("SW9 W1 undo undo last N4 E3 undo E4")));
    EXPECT_EQ(squaresOf(Moves(500, Move::hint())).toUcs4().size(), 21);

    Puzzle puzzle = shape("W4").puzzle;
    puzzle.name = "Book";
    EXPECT_THAT(
        sharedResultText(puzzle, {{1, 0}, 1, false, 1}, movesOf("W4")).toStdString(),
        testing::MatchesRegex("Orime · Shape · Book\n★★★ · 1 fold.*, par 1 · no hints\n🟩 · no fold undone"));
}

} // namespace
} // namespace orime::test
