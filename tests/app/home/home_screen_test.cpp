#include "app/ui/screens/home/home_screen.h"

#include <QClipboard>
#include <QSignalSpy>

#include "app/player/progress/campaign.h"
#include "app/player/progress/daily.h"
#include "geometry/notation.h"
#include "tests/app/home/screen_fixture.h"

namespace orime::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

class Home : public WithScreen<HomeScreen> {
protected:
    PlayRequest today(Mode mode) const { return requestFor(DailyOrigin{mode, clock.today()}); }

    void winLevels(int count) {
        for (int index = 0; index < count; ++index) {
            const PlayRequest level = requestFor(LevelOrigin{.index = index});
            play(*profile, level, "E1 undo " + toString(*level.puzzle.solution));
        }
    }
};

TEST_F(Home, OffersTodaysPuzzlesPracticeAndTheLevelsOfEachMode) {
    show(clock, supply);
    const QSignalSpy practice(screen.get(), &HomeScreen::practiceRequested);
    for (const char* button : {"Play: Today’s shape", "Play: Today’s colours", "Play: Practice", "Level 1-2 ",
                               "Colour", "Level 1-3 "}) {
        click(button);
    }
    EXPECT_THAT(requested,
                ElementsAre(today(Mode::Shape).origin, today(Mode::Colour).origin,
                            Origin(LevelOrigin{Mode::Shape, 0, 1}), Origin(LevelOrigin{Mode::Colour, 0, 2})));
    EXPECT_EQ(practice.size(), 1);

    show(clock, supply);
    EXPECT_EQ(openTab(), "Colour");
}

TEST_F(Home, OffersToContinueOnlyWhileAnAttemptIsOpen) {
    show(clock, supply);
    EXPECT_EQ(find("Continue"), nullptr);
    const PlayRequest level = requestFor(LevelOrigin{.index = 4});
    play(*profile, level, "hint");
    EXPECT_THAT(speech("Continue"), HasSubstr("Level 1-5"));
    press({Qt::Key_Return});
    EXPECT_THAT(requested, ElementsAre(level.origin));

    screen->hide();
    win(*profile, level);
    screen->show();
    EXPECT_EQ(find("Continue"), nullptr);
    EXPECT_THAT(speech("Next level"), HasSubstr("Level 1-6"));
    EXPECT_THAT(speech("Level 1-5 "), HasSubstr("2 star"));
}

TEST_F(Home, OpensAChapterWhenHalfOfTheLastIsWon) {
    winLevels(5);
    show(clock, supply);
    EXPECT_THAT(speech("Level 2-1 "), HasSubstr("locked"));
    EXPECT_NE(find<QLabel>("Win 1 more"), nullptr);
    click("Level 2-1 ");
    EXPECT_TRUE(requested.empty());
    winLevels(6);
    click("Level 2-1 ");
    EXPECT_THAT(requested, ElementsAre(Origin(LevelOrigin{.chapter = 1})));
    EXPECT_NE(find<QLabel>("18 of 360"), nullptr);
}

TEST_F(Home, TurnsOverAtMidnightWhileOpen) {
    clock.set("2026-12-25T23:59:59.900");
    win(*profile, today(Mode::Shape));
    show(clock, supply);
    EXPECT_THAT(speech("Replay: Today’s shape"), HasSubstr("3 star"));
    clock.advance(std::chrono::seconds(1));
    ASSERT_TRUE(QTest::qWaitFor([&] { return find("Play: Today’s shape") != nullptr; }));
    EXPECT_THAT(speech("Play: Today’s shape"), HasSubstr("1-day streak · not won yet"));
    click("Play: Today’s shape");
    EXPECT_THAT(requested, ElementsAre(Origin(DailyOrigin{Mode::Shape, parseDate("2026-12-26")})));
}

TEST_F(Home, TurnsOverWhenThePlayerComesBackAfterSleep) {
    win(*profile, today(Mode::Colour));
    show(clock, supply);
    QWidget lockScreen;
    lockScreen.show();
    lockScreen.activateWindow();
    ASSERT_TRUE(QTest::qWaitForWindowActive(&lockScreen));
    clock.advance(std::chrono::days(2));
    screen->activateWindow();
    ASSERT_TRUE(QTest::qWaitForWindowActive(screen.get()));
    EXPECT_THAT(speech("Play: Today’s colours"), HasSubstr("not played yet"));
}

TEST_F(Home, PlaysTodaysPuzzleThoughTheDateHasJumpedUnseen) {
    show(clock, supply);
    clock.advance(std::chrono::days(1));
    click("Play: Today’s shape");
    EXPECT_THAT(requested, ElementsAre(Origin(DailyOrigin{Mode::Shape, parseDate("2026-12-26")})));
}

TEST_F(Home, CopiesADailysResult) {
    show(clock, supply);
    EXPECT_EQ(find("Copy result"), nullptr);
    win(*profile, today(Mode::Shape));
    click("Copy result");
    EXPECT_THAT(QGuiApplication::clipboard()->text().toStdString(),
                StartsWith("Orime 2026-12-25 · Shape\n★★★"));
}

TEST_F(Home, IsWalkedByKeysInReadingOrder) {
    winLevels(2);
    show(clock, supply);
    int opened = 0;
    screen->addLink("Archive", [] {});
    screen->addLink("Settings", [&] { ++opened; });
    QTest::qWait(10);
    find("Archive")->setFocus();
    press({Qt::Key_Tab, Qt::Key_Return});
    EXPECT_EQ(opened, 1);
    for (const char* next : {"Next level", "Play: Today’s shape", "Play: Today’s colours", "Play: Practice",
                             "Shape", "Level 1-3 ", "Archive"}) {
        press({Qt::Key_Tab});
        EXPECT_THAT(focused(), StartsWith(next));
    }

    // The second Down would lead into a locked chapter.
    press({Qt::Key_Backtab, Qt::Key_Right, Qt::Key_Down, Qt::Key_Down, Qt::Key_Return, Qt::Key_Home,
           Qt::Key_Space});
    EXPECT_THAT(requested, ElementsAre(Origin(LevelOrigin{.index = 9}), Origin(LevelOrigin{})));
}

TEST_F(Home, FitsEveryWindowWithManyLongLinks) {
    play(*profile, today(Mode::Shape), "hint");
    win(*profile, today(Mode::Colour));
    show(clock, supply);
    for (const char* link :
         {"Archiv", "Gewertet", "Werkstatt", "Öffnen", "Ranglisten", "Statistik", "Einstellungen", "Hilfe"}) {
        screen->addLink(link, [] {});
    }
    expectToFitEveryWindow();
}

} // namespace
} // namespace orime::test
