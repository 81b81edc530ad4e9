#include <QAbstractScrollArea>
#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QScrollBar>
#include <QSignalSpy>

#include "app/player/progress/campaign.h"
#include "app/player/progress/practice_choice.h"
#include "app/player/records/daily.h"
#include "app/ui/common/restyle.h"
#include "app/ui/screens/home/play_page.h"
#include "app/ui/screens/home/scene_view.h"
#include "generator/content/levels.h"
#include "geometry/notation.h"
#include "tests/app/home/screen_fixture.h"
#include "tests/support/vectors.h"

namespace orime::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

/// Counts the timers that fire and the widgets that are painted.
class Stirrings : public QObject {
public:
    Stirrings() { QCoreApplication::instance()->installEventFilter(this); }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        count += event->type() == QEvent::Timer || event->type() == QEvent::Paint ? 1 : 0;
        return false;
    }

    int count = 0;
};

class Home : public WithScreen<PlayPage> {
protected:
    PlayRequest today(Mode mode) const { return requestFor(DailyOrigin{mode, clock.today()}); }

    SceneView& scene() const { return *screen->findChild<SceneView*>(); }

    QColor middleOf(const QString& level) const {
        return scene().grab(find(level)->geometry()).toImage().pixelColor(find(level)->rect().center());
    }

    void saveAs(const QString& path) {
        click("Save picture");
        auto* dialog = screen->findChildren<QFileDialog*>().back();
        emit dialog->fileSelected(path);
        dialog->close();
        QCoreApplication::processEvents();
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
    show(clock);
    const QSignalSpy practice(screen.get(), &PlayPage::practiceRequested);
    for (const char* button : {"Play: Today’s shape", "Play: Today’s colours", "Play: Practice", "Level 1-2 ",
                               "Next chapter", "Next chapter", "Level 1-3 ", "Next level"}) {
        click(button);
    }
    EXPECT_THAT(requested,
                ElementsAre(today(Mode::Shape).origin, today(Mode::Colour).origin,
                            Origin(LevelOrigin{Mode::Shape, 0, 1}), Origin(LevelOrigin{Mode::Tone, 0, 2}),
                            Origin(LevelOrigin{Mode::Tone, 0, 0})));
    EXPECT_EQ(practice.size(), 1);
}

TEST_F(Home, OffersAChaptersLessonWhereItHasOne) {
    show(clock);
    EXPECT_EQ(find("Lesson"), nullptr);
    const QSignalSpy lessons(screen.get(), &PlayPage::tutorialRequested);
    screen->showChapter({Mode::Shape, 3});
    click("Lesson: ");
    EXPECT_EQ(lessons.size(), 1);
}

TEST_F(Home, ShowsThePracticeRatingOnceThereIsOne) {
    show(clock);
    EXPECT_THAT(speech("Play: Practice"), HasSubstr("endless, at your level"));
    win(*profile, shape("W4 S4", PracticeOrigin{}));
    EXPECT_THAT(speech("Play: Practice"), HasSubstr("Shape rating 1,675"));

    PracticeChoice{.mode = Mode::Colour}.saveTo(*profile);
    show(clock);
    EXPECT_THAT(speech("Play: Practice"), HasSubstr("endless, at your level"));
}

TEST_F(Home, OffersToContinueOnlyWhileAnAttemptIsOpen) {
    show(clock);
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

TEST_F(Home, AFinishedSceneCanBeSavedAsAPicture) {
    winLevels(11);
    show(clock);
    EXPECT_EQ(find("Save picture"), nullptr);
    winLevels(12);
    EXPECT_THAT(speech("Next level"), HasSubstr("Level 2-1"));
    const QTemporaryDir pictures;
    saveAs(pictures.filePath("village.png"));
    const Diorama village(Mode::Shape, 0, wonFoldsOf(Mode::Shape, 0, *profile), Lighting::Day);
    QImage expected = village.picture({1200, 900}, 2);
    expected.setDevicePixelRatio(1);
    EXPECT_TRUE(QImage(pictures.filePath("village.png")) == expected);

    saveAs(pictures.filePath("gone/village.png"));
    EXPECT_NE(find<QLabel>(pictures.filePath("gone/village.png") + ": No such file"), nullptr);
}

TEST_F(Home, DoesNothingOnceItsFiguresHaveSettled) {
    applyTheme(Theme::of(Scheme::Light));
    winLevels(3);
    show(clock);
    QTest::qWait(100); // past the rough first frame
    const auto isMoving = [before = scene().grab().toImage(), this] {
        return scene().grab().toImage() != before;
    };
    EXPECT_TRUE(QTest::qWaitFor(isMoving));

    Stirrings stirrings;
    const auto isStillForASecond = [&] {
        stirrings.count = 0;
        QTest::qWait(1000);
        return stirrings.count == 0;
    };
    EXPECT_TRUE(QTest::qWaitFor(isStillForASecond, 20'000));
}

TEST_F(Home, TurnsOverAtMidnightWhileOpen) {
    clock.set("2026-12-25T23:59:59.900");
    win(*profile, today(Mode::Shape));
    show(clock);
    EXPECT_THAT(speech("Replay: Today’s shape"), HasSubstr("3 star"));
    clock.advance(std::chrono::seconds(1));
    ASSERT_TRUE(QTest::qWaitFor([&] { return find("Play: Today’s shape") != nullptr; }));
    EXPECT_THAT(speech("Play: Today’s shape"), HasSubstr("not played yet"));
    EXPECT_NE(find<QLabel>("1-day streak"), nullptr);
    click("Play: Today’s shape");
    EXPECT_THAT(requested, ElementsAre(Origin(DailyOrigin{Mode::Shape, parseDate("2026-12-26")})));
}

TEST_F(Home, TurnsOverWhenThePlayerComesBackAfterSleep) {
    win(*profile, today(Mode::Colour));
    show(clock);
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
    show(clock);
    clock.advance(std::chrono::days(1));
    click("Play: Today’s shape");
    EXPECT_THAT(requested, ElementsAre(Origin(DailyOrigin{Mode::Shape, parseDate("2026-12-26")})));
}

TEST_F(Home, WinningOneDailyLeavesTheOtherUnplayedAndSaysHowHardItIs) {
    win(*profile, today(Mode::Shape));
    show(clock);
    EXPECT_THAT(speech("Play: Today’s colours"), HasSubstr("a big step up · not played yet"));
}

TEST_F(Home, AReleasedProfilesOldWinsShowTheirTriesAndArePainted) {
    applyTheme(Theme::of(Scheme::Light));
    const auto showsPaint = [&] { return middleOf("Level 1-1 ").blue() < 100; }; // the book is red and gold
    show(clock);
    EXPECT_FALSE(showsPaint());
    restoreFrom(*profile, QString::fromStdString(dataFile("profile_v1.orime-backup").string()));
    EXPECT_NE(find("Continue"), nullptr);
    screen->showChapter({});
    EXPECT_THAT(speech("Level 1-1 "), HasSubstr("3 star"));
    EXPECT_THAT(speech("Level 1-1 "), HasSubstr("clean"));
    EXPECT_THAT(speech("Level 1-5 "), HasSubstr("no fold undone"));
    EXPECT_NE(find<QLabel>("2-day streak"), nullptr);
    EXPECT_TRUE(showsPaint());
}

TEST_F(Home, CopiesOneResultForAllOfTheDaysDailies) {
    show(clock);
    EXPECT_EQ(find("Copy result"), nullptr);
    win(*profile, today(Mode::Shape));
    play(*profile, today(Mode::Tone), "hint " + toString(*today(Mode::Tone).puzzle.solution));
    click("Copy result");
    EXPECT_EQ(QGuiApplication::clipboard()->text().toStdString(),
              "Orime 2026-12-25\n★★★ Shape 🟩🟩🟩🟩\n★★☆ Two-tone 🟨🟩🟩🟩🟩");
}

TEST_F(Home, IsWalkedByKeys) {
    winLevels(2);
    show(clock);
    EXPECT_THAT(focused(), StartsWith("Next level"));
    for (const char* next :
         {"Earlier days", "Play: Today’s shape", "Play: Today’s colours", "Play: Today’s picture",
          "Play: Today’s cut", "Play: Practice", "Previous chapter", "All chapters", "Next chapter",
          "Level 1-1 ", "Level 1-2 "}) {
        press({Qt::Key_Tab});
        EXPECT_THAT(focused(), StartsWith(next));
    }

    // The book lies under the sail, and nothing lies under the book.
    press({Qt::Key_Down, Qt::Key_Down, Qt::Key_Return, Qt::Key_PageDown, Qt::Key_Space});
    EXPECT_THAT(requested, ElementsAre(Origin(LevelOrigin{}), Origin(LevelOrigin{.chapter = 1})));
}

TEST_F(Home, TheArrowsReachEveryFigureOfEveryScene) {
    show(clock);
    const std::vector<LevelButton*>& buttons = scene().levelButtons();
    for (const ChapterId chapter : Journey::chapters()) {
        screen->showChapter(chapter);
        std::vector<QWidget*> reached{buttons.front()};
        for (std::size_t from = 0; from < reached.size(); ++from) {
            for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down}) {
                QTest::keyClick(reached[from], key);
                if (QWidget* to = screen->focusWidget();
                    qobject_cast<LevelButton*>(to) != nullptr && std::ranges::count(reached, to) == 0) {
                    reached.push_back(to);
                }
            }
        }
        EXPECT_EQ(reached.size(), chaptersOf(chapter.mode)[chapter.index].puzzles.size())
            << scene().accessibleName().toStdString();
    }
}

TEST_F(Home, AFingerReachesEveryFigureOfEverySceneInTheLeastRoom) {
    show(clock);
    screen->resize(640, 284); // what is left of the least window at 200%, below the tabs
    QTest::qWait(50);
    const std::unique_ptr<QPointingDevice> finger(QTest::createTouchDevice());
    std::vector<Origin> all;
    for (const LevelOrigin& level : Journey::levels()) {
        if (level.index == 0) {
            screen->showChapter(ChapterId::of(level));
            QCoreApplication::processEvents();
        }
        const QWidget* button = scene().levelButtons()[level.index];
        const QPoint middle = button->mapTo(screen.get(), button->rect().center());
        QTest::touchEvent(screen->windowHandle(), finger.get()).press(0, middle);
        QTest::touchEvent(screen->windowHandle(), finger.get()).release(0, middle);
        all.emplace_back(level);
    }
    EXPECT_EQ(requested, all);
}

TEST_F(Home, NeedsNoScrollingFromTheLeastWindowOn) {
    winLevels(12);
    win(*profile, today(Mode::Shape));
    show(clock);
    for (const QSize size : {QSize(800, 394), QSize(1200, 704)}) { // below the tabs
        screen->resize(size);
        QTest::qWait(50);
        for (const auto* area : screen->findChildren<QAbstractScrollArea*>()) {
            EXPECT_EQ(area->verticalScrollBar()->maximum() + area->horizontalScrollBar()->maximum(), 0);
        }
    }
}

TEST_F(Home, ShowsEveryFigureWholeInAWindowOfAnyShape) {
    show(clock);
    for (const QSize size : {QSize(1600, 394), QSize(800, 1900), QSize(1600, 2100)}) {
        screen->resize(size);
        QTest::qWait(50);
        for (const QWidget* button : scene().levelButtons()) {
            // The last are for the one chapter that has more levels than this.
            EXPECT_TRUE(button->isHidden() ||
                        scene().rect().adjusted(1, 1, -1, -1).contains(button->geometry()));
        }
    }
}

TEST_F(Home, FitsEveryWindow) {
    play(*profile, today(Mode::Shape), "hint");
    win(*profile, today(Mode::Colour));
    show(clock);

    expectToFitEveryWindow();
}

} // namespace
} // namespace orime::test
