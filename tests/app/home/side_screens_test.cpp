#include "app/player/progress/campaign.h"
#include "app/player/progress/mode_names.h"
#include "app/player/records/daily.h"
#include "app/ui/progress/charts.h"
#include "app/ui/screens/archive/archive_screen.h"
#include "app/ui/screens/practice/practice_screen.h"
#include "app/ui/screens/statistics/statistics_screen.h"
#include "tests/app/home/screen_fixture.h"

namespace orime::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

using ArchivePage = WithScreen<ArchiveScreen>;
using PracticePage = WithScreen<PracticeScreen>;
using StatisticsPage = WithScreen<StatisticsScreen>;

QString spelt(const char* date) {
    return QLocale().toString(toQDate(parseDate(date)), QLocale::LongFormat);
}

Origin daily(Mode mode, const char* date) {
    return DailyOrigin{mode, parseDate(date)};
}

TEST_F(ArchivePage, ShowsResultsAndKeepsTheFutureClosed) {
    win(*profile, requestFor(DailyOrigin{Mode::Shape, clock.today()}));
    win(*profile, requestFor(DailyOrigin{Mode::Shape, parseDate("2026-12-03")}));
    show(clock);
    EXPECT_THAT(speech(spelt("2026-12-25")), HasSubstr("counted"));
    EXPECT_THAT(speech(spelt("2026-12-03")), AllOf(HasSubstr("3 star"), Not(HasSubstr("counted"))));
    EXPECT_THAT(speech(spelt("2026-12-26")), Not(HasSubstr("par")));
    EXPECT_FALSE(find("Later month")->isEnabled());
    click(spelt("2026-12-26"));
    EXPECT_TRUE(requested.empty());
    expectToFitEveryWindow();
}

TEST_F(ArchivePage, GoesBackByMonthsInEitherMode) {
    show(clock);
    click("Earlier month");
    click("Colour");
    EXPECT_FALSE(findTile(spelt("2026-12-01")).isValid());
    click(spelt("2026-11-30"));
    EXPECT_THAT(requested, ElementsAre(daily(Mode::Colour, "2026-11-30")));
    expectToFitEveryWindow();
}

TEST_F(ArchivePage, IsWalkedByKeysFromToday) {
    show(clock);
    press({Qt::Key_Right, Qt::Key_Up, Qt::Key_Left, Qt::Key_Return});
    press({Qt::Key_PageUp, Qt::Key_PageUp, Qt::Key_End, Qt::Key_Return});
    press({Qt::Key_PageDown, Qt::Key_PageDown, Qt::Key_PageDown, Qt::Key_Return});
    EXPECT_THAT(requested, ElementsAre(daily(Mode::Shape, "2026-12-17"), daily(Mode::Shape, "2026-10-31"),
                                       daily(Mode::Shape, "2026-12-01")));
}

TEST_F(PracticePage, DealsWhatWasChosenAndRemembersIt) {
    show(supply);
    std::optional<Puzzle> dealt;
    QObject::connect(screen.get(), &PracticeScreen::playRequested,
                     [&](const PlayRequest& request) { dealt = request.puzzle; });
    click("Colour");
    click("4");
    press({Qt::Key_Return});
    ASSERT_TRUE(QTest::qWaitFor([&] { return dealt.has_value(); }, 120'000));
    EXPECT_EQ(dealt->goal->mode(), Mode::Colour);
    EXPECT_EQ(dealt->par, 4);
    EXPECT_THAT(requested, ElementsAre(Origin(PracticeOrigin{.isRated = false})));

    show(supply);
    EXPECT_TRUE(find("4")->isChecked());
    expectToFitEveryWindow();
}

TEST_F(PracticePage, FitsBesideTheRatingOfEveryMode) {
    profile->attempts().skip(shape("W4 S4", PracticeOrigin{}));
    show(supply);
    for (const Mode mode : kModes) {
        click(titleOf(mode));
        EXPECT_NE(find<QLabel>((mode == Mode::Shape ? "1,325" : "1,500") +
                               (" | Practice rating: " + titleOf(mode))),
                  nullptr);
        expectToFitEveryWindow();
    }
}

TEST_F(StatisticsPage, ChartsTheRatingOfEachModeThatWasPractised) {
    win(*profile, shape("W4 S4", PracticeOrigin{}));
    profile->attempts().skip(shape("N4 E4", PracticeOrigin{}));
    show(clock);
    EXPECT_TRUE(
        QTest::qWaitFor([&] { return speech<Chart>("Practice rating: Shape").ends_with("highest 1,675."); }));
    EXPECT_EQ(find<Chart>("Practice rating: Colour"), nullptr);
}

TEST_F(StatisticsPage, LeadsWithWhatWasFoldedAndHasNoEmptyChart) {
    show(clock);
    EXPECT_NE(find<QLabel>("What you fold will stand here"), nullptr);
    EXPECT_EQ(find<Chart>("Days played"), nullptr);
    win(*profile, requestFor(LevelOrigin{Mode::Shape, 4, 0}));
    win(*profile, requestFor(LevelOrigin{Mode::Tone, 0, 0}));
    show(clock);
    EXPECT_NE(find<QLabel>("2 of 386 figures folded"), nullptr);
    EXPECT_NE(find<QLabel>("6 of 1,158 stars · 0 of 32 scenes finished"), nullptr);
    EXPECT_THAT(speech<Chart>("Figures folded"), HasSubstr("Flag, Penguin"));
}

TEST_F(StatisticsPage, CountsWhatWasWonWhileItWasCovered) {
    show(clock);
    screen->hide();
    win(*profile, requestFor(LevelOrigin{Mode::Shape, 0, 0}));
    screen->show();
    EXPECT_NE(find<QLabel>("1 of 386 figures folded"), nullptr);
    EXPECT_TRUE(QTest::qWaitFor([&] { return find<QLabel>("1 | Puzzles won") != nullptr; }));
}

TEST_F(StatisticsPage, DescribesEachChartInWords) {
    win(*profile, requestFor(LevelOrigin{Mode::Colour, 0, 0}));
    clock.advance(std::chrono::days(10));
    play(*profile, shape("W4"), "W7 W6 W4");
    show(clock);
    ASSERT_TRUE(QTest::qWaitFor([&] { return find<QLabel>("2 | Puzzles won") != nullptr; }));
    EXPECT_THAT(speech<Chart>("Days played"), HasSubstr("1 of the last 7, 2 of the last 30"));
    EXPECT_THAT(speech<Chart>("Folds over par"), HasSubstr("At par: 1; 1 over: 0; 2 over: 1"));
    EXPECT_EQ(QAccessible::queryAccessibleInterface(find<Chart>("Days played"))->role(), QAccessible::Chart);
    expectToFitEveryWindow();
}

} // namespace
} // namespace orime::test
