
#include <QClipboard>
#include <QSignalSpy>

#include "app/player/progress/campaign.h"
#include "app/player/progress/practice_choice.h"
#include "app/player/records/daily.h"
#include "app/ui/screens/home/chapter_list.h"
#include "app/ui/screens/home/play_page.h"
#include "geometry/notation.h"
#include "tests/app/home/screen_fixture.h"
#include "tests/support/vectors.h"

namespace orime::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

class Home : public WithScreen<PlayPage> {
protected:
    PlayRequest today(Mode mode) const { return requestFor(DailyOrigin{mode, clock.today()}); }

    void turnToChapter(int chapter) {
        const auto* list = screen->findChild<ChapterList*>();
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualRect(list->model()->index(chapter, 0)).center());
    }

    /// With three stars, but none cleanly.
    void winLevels(int count) {
        for (int index = 0; index < count; ++index) {
            const PlayRequest level = requestFor(LevelOrigin{.index = index});
            play(*profile, level, "E1 undo " + toString(*level.puzzle.solution));
        }
    }
};

TEST_F(Home, OffersTodaysPuzzlesPracticeAndTheLevelsOfEachMode) {
    show(clock, profile->library());
    const QSignalSpy practice(screen.get(), &PlayPage::practiceRequested);
    for (const char* button : {"Play: Today’s shape", "Play: Today’s colours", "Play: Practice", "Level 1-2 ",
                               "Colour", "Level 1-3 "}) {
        click(button);
    }
    EXPECT_THAT(requested,
                ElementsAre(today(Mode::Shape).origin, today(Mode::Colour).origin,
                            Origin(LevelOrigin{Mode::Shape, 0, 1}), Origin(LevelOrigin{Mode::Colour, 0, 2})));
    EXPECT_EQ(practice.size(), 1);

    show(clock, profile->library());
    EXPECT_EQ(openTab(), "Colour");
}

TEST_F(Home, ShowsThePracticeRatingOnceThereIsOne) {
    show(clock, profile->library());
    EXPECT_THAT(speech("Play: Practice"), HasSubstr("endless, at your level"));
    win(*profile, shape("W4 S4", PracticeOrigin{}));
    EXPECT_THAT(speech("Play: Practice"), HasSubstr("Shape rating 1,675"));

    PracticeChoice{.mode = Mode::Colour}.saveTo(*profile);
    show(clock, profile->library());
    EXPECT_THAT(speech("Play: Practice"), HasSubstr("endless, at your level"));
}

TEST_F(Home, OffersToContinueOnlyWhileAnAttemptIsOpen) {
    show(clock, profile->library());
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
    show(clock, profile->library());
    turnToChapter(1);
    EXPECT_THAT(speech("Level 2-1 "), HasSubstr("locked"));
    EXPECT_NE(find<QLabel>("Win 1 more"), nullptr);
    click("Level 2-1 ");
    EXPECT_TRUE(requested.empty());
    winLevels(6);
    turnToChapter(1);
    click("Level 2-1 ");
    EXPECT_THAT(requested, ElementsAre(Origin(LevelOrigin{.chapter = 1})));
    EXPECT_NE(find<QLabel>("18 of 360"), nullptr);
}

TEST_F(Home, TurnsOverAtMidnightWhileOpen) {
    clock.set("2026-12-25T23:59:59.900");
    win(*profile, today(Mode::Shape));
    show(clock, profile->library());
    EXPECT_THAT(speech("Replay: Today’s shape"), HasSubstr("3 star"));
    clock.advance(std::chrono::seconds(1));
    ASSERT_TRUE(QTest::qWaitFor([&] { return find("Play: Today’s shape") != nullptr; }));
    EXPECT_THAT(speech("Play: Today’s shape"), HasSubstr("not played yet"));
    EXPECT_NE(find("1-day streak"), nullptr);
    click("Play: Today’s shape");
    EXPECT_THAT(requested, ElementsAre(Origin(DailyOrigin{Mode::Shape, parseDate("2026-12-26")})));
}

TEST_F(Home, TurnsOverWhenThePlayerComesBackAfterSleep) {
    win(*profile, today(Mode::Colour));
    show(clock, profile->library());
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
    show(clock, profile->library());
    clock.advance(std::chrono::days(1));
    click("Play: Today’s shape");
    EXPECT_THAT(requested, ElementsAre(Origin(DailyOrigin{Mode::Shape, parseDate("2026-12-26")})));
}

TEST_F(Home, WinningOneDailyLeavesTheOtherUnplayedAndSaysHowHardItIs) {
    win(*profile, today(Mode::Shape));
    show(clock, profile->library());
    EXPECT_THAT(speech("Play: Today’s colours"), HasSubstr("a big step up · not played yet"));
}

TEST_F(Home, AReleasedProfilesOldWinsShowTheirTriesAndTheirPaper) {
    // The tile of a level that is won shows the paper's back, which no target has.
    const auto showsBackOfPaper = [&] {
        const QRect card = tiles()
                               ->visualRect(findTile("Level 1-1 "))
                               .adjusted(0, 0, -TileGrid::kTileGap, -TileGrid::kTileGap);
        const QImage tile = tiles()->viewport()->grab(card).toImage();
        return tile.pixelColor(tile.rect().center()) == theme().back;
    };
    show(clock, profile->library());
    EXPECT_FALSE(showsBackOfPaper());
    restoreFrom(*profile, QString::fromStdString(dataFile("profile_v1.orime-backup").string()));
    EXPECT_THAT(speech("Level 1-1 "), HasSubstr("3 star"));
    EXPECT_THAT(speech("Level 1-1 "), HasSubstr("clean"));
    EXPECT_THAT(speech("Level 1-5 "), HasSubstr("2 tries"));
    EXPECT_NE(find("2-day streak"), nullptr);
    EXPECT_NE(find("Continue"), nullptr);
    EXPECT_TRUE(showsBackOfPaper());
}

TEST_F(Home, CopiesADailysResult) {
    show(clock, profile->library());
    EXPECT_EQ(find("Copy result"), nullptr);
    win(*profile, today(Mode::Shape));
    click("Copy result");
    EXPECT_THAT(QGuiApplication::clipboard()->text().toStdString(),
                StartsWith("Orime 2026-12-25 · Shape\n★★★"));
}

TEST_F(Home, IsWalkedByKeysInReadingOrder) {
    winLevels(2);
    show(clock, profile->library());
    for (const char* next :
         {"Earlier days", "Play: Today’s shape", "Play: Today’s colours", "Play: Today’s picture",
          "Play: Practice", "Shape", "Chapters", "Level 1-3 ", "Next level"}) {
        press({Qt::Key_Tab});
        EXPECT_THAT(focused(), StartsWith(next));
    }

    // The third Down would lead out of the chapter.
    press({Qt::Key_Backtab, Qt::Key_Right, Qt::Key_Down, Qt::Key_Down, Qt::Key_Down, Qt::Key_Return,
           Qt::Key_Home, Qt::Key_Space});
    EXPECT_THAT(requested, ElementsAre(Origin(LevelOrigin{.index = 11}), Origin(LevelOrigin{})));
}

TEST_F(Home, ScrollsToTheLevelThatTheKeysReach) {
    winLevels(2);
    show(clock, profile->library());
    screen->resize(800, 340);
    QTest::qWait(50);
    tiles()->setFocus();
    for (const Qt::Key key : {Qt::Key_End, Qt::Key_Home}) {
        press({key});
        const QRect cell = tiles()->visualRect(tiles()->currentIndex());
        EXPECT_TRUE((QRegion(cell) - tiles()->viewport()->visibleRegion()).isEmpty()) << focused();
    }
}

TEST_F(Home, AFingerScrollsOverTheLevelsAndTapsOne) {
    show(clock, profile->library());
    screen->resize(800, 560);
    QTest::qWait(50);
    QPointingDevice* finger = QTest::createTouchDevice();
    const auto touch = [&] { return QTest::touchEvent(screen->windowHandle(), finger); };
    const auto second = [&] {
        return tiles()->viewport()->mapTo(screen.get(), tiles()->visualRect(findTile("Level 1-2 ")).center());
    };
    touch().press(0, second());
    touch().release(0, second());
    EXPECT_THAT(requested, ElementsAre(Origin(LevelOrigin{.index = 1})));

    const QPoint start = second();
    touch().press(0, start);
    for (int up = 10; up <= 100; up += 10) {
        QTest::qWait(20);
        touch().move(0, start - QPoint(0, up));
    }
    touch().release(0, start - QPoint(0, 100));
    EXPECT_TRUE(QTest::qWaitFor([&] { return second().y() < start.y(); }));
    EXPECT_EQ(requested.size(), 1U);
}

TEST_F(Home, FitsEveryWindow) {
    play(*profile, today(Mode::Shape), "hint");
    win(*profile, today(Mode::Colour));
    show(clock, profile->library());

    expectToFitEveryWindow();
}

} // namespace
} // namespace orime::test
