#include <QAbstractScrollArea>
#include <QApplication>
#include <QFileDialog>
#include <QScrollBar>
#include <QTabBar>
#include <QTest>

#include <gmock/gmock.h>

#include "app/player/progress/campaign.h"
#include "app/player/records/daily.h"
#include "app/ui/common/controls/flow_row.h"
#include "app/ui/common/dialog.h"
#include "app/ui/common/questions.h"
#include "app/ui/screens/editors/drawing_canvas.h"
#include "app/ui/screens/editors/sheet_canvas.h"
#include "app/ui/screens/home/chapter_panel.h"
#include "app/ui/screens/home/practice_card.h"
#include "app/ui/screens/home/today_card.h"
#include "app/ui/screens/settings/settings_screen.h"
#include "app/ui/screens/sharing/share_dialog.h"
#include "generator/modes/registry.h"
#include "tests/app/support/clipping.h"
#include "tests/app/support/game.h"

namespace orime {
namespace {

using test::Game;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr int kLargestText = 4;

void chooseTextSize(Game& game, int size) {
    game.window().preferences().choose(Preferences::kTextSize, size);
    Game::settle();
    ASSERT_TRUE(QTest::qWaitForWindowActive(&game.window()));
}

TEST(LargeText, TheSettingEnlargesTheWindowAtOnceAndIsKept) {
    Game game;
    game.play("W4 S4");
    chooseTextSize(game, kLargestText);
    EXPECT_EQ(game.window().devicePixelRatio(), 2);
    game.foldByPulling({Direction::W, 4});
    game.foldByKeys({Direction::S, 4});
    EXPECT_TRUE(game.attempt().solved());
    game.restart();
    EXPECT_EQ(game.window().devicePixelRatio(), 2);
    chooseTextSize(game, 0);
    EXPECT_EQ(game.window().devicePixelRatio(), 1);
    EXPECT_EQ(game.window().minimumSize(), MainWindow::kLeastSize);
}

TEST(LargeText, TheSettingMultipliesTheDesktopsSizeUpToTwice) {
    Game game;
    Preferences& preferences = game.window().preferences();
    preferences.setDesktopLook({.textScale = 1.2});
    EXPECT_EQ(preferences.zoom(), 1.25);
    preferences.choose(Preferences::kTextSize, 1);
    EXPECT_EQ(preferences.zoom(), 1.5);
    preferences.choose(Preferences::kTextSize, kLargestText);
    EXPECT_EQ(preferences.zoom(), 2);
}

TEST(LargeText, ItGrowsOnlyAsFarAsTheScreenHasRoomAndTheSettingsSaySo) {
    Game game;
    game.router().showSettings();
    game.window().preferences().limitZoom(1.4);
    chooseTextSize(game, 1);
    EXPECT_THAT(game.texts(), testing::Not(HasSubstr("no room")));
    chooseTextSize(game, kLargestText);
    EXPECT_EQ(game.window().devicePixelRatio(), 1.25);
    EXPECT_THAT(game.texts(), HasSubstr("no room"));
}

TEST(LargeText, OpenDialogsComeBackInTheirOrderWithWhatWasTyped) {
    Game game;
    QString name;
    Questions::askName(&game.window(), "Lower", {}, [&](const QString& typed) { name = typed; });
    Game::settle();
    game.key(Qt::Key_A);
    Dialog::tell(game.window().top(), "Upper", "A notice.");
    game.window().preferences().setDesktopLook({.textScale = 1.5});
    ASSERT_TRUE(test::waitUntil([&] {
        return test::frontOf(game.window()).devicePixelRatio() == 1.5 &&
               QApplication::activeModalWidget() != nullptr;
    }));
    for (const char* title : {"Upper", "Lower"}) {
        Game::settle();
        const QWidget& front = test::frontOf(game.window());
        ASSERT_EQ(front.windowTitle(), title);
        EXPECT_EQ(front.windowHandle()->transientParent(), game.window().windowHandle());
        game.key(front.windowTitle() == "Upper" ? Qt::Key_Escape : Qt::Key_Return);
    }
    EXPECT_EQ(name, "a");
}

TEST(LargeText, ItWaitsForAFileDialogToClose) {
    Game game;
    Questions::chooseFileToOpen(&game.window(), "Open", {}, [](const QString& /*path*/) {});
    game.window().preferences().setDesktopLook({.textScale = 1.5});
    Game::settle();
    EXPECT_EQ(game.window().devicePixelRatio(), 1);
    game.window().findChild<QFileDialog*>()->reject();
    EXPECT_TRUE(test::waitUntil([&] { return game.window().devicePixelRatio() == 1.5; }));
}

TEST(LargeText, AMaximisedWindowStaysSoAndKeepsThePlaceToGoBackTo) {
    Game game;
    game.window().setGeometry(40, 60, 1400, 800);
    game.window().showMaximized();
    Game::settle();
    chooseTextSize(game, kLargestText);
    EXPECT_TRUE(game.window().isMaximized());
    game.window().showNormal();
    Game::settle();
    EXPECT_EQ(game.window().size(), QSize(700, 400));
}

TEST(LargeText, TheStudioShowsAllOfThePaperInTheLowestWindow) {
    Game game;
    chooseTextSize(game, kLargestText);
    game.window().resize(MainWindow::kLeastZoomedSize);
    const auto expectInView = [](const QWidget* paper) {
        Game::settle();
        EXPECT_EQ(paper->visibleRegion().boundingRect(), paper->rect());
        EXPECT_GE(paper->height(), 150);
    };
    for (const Mode mode : {Mode::Shape, Mode::Tone}) {
        game.router().showEditor(mode);
        expectInView(game.window().top()->findChild<Board*>());
    }
    game.router().showEditor(Mode::Colour);
    expectInView(game.window().top()->findChild<SheetCanvas*>());
    game.router().showDrawing();
    expectInView(game.window().top()->findChild<DrawingCanvas*>());
}

TEST(LargeText, ARowWrapsOnlyWhenItMust) {
    QWidget holder;
    auto* row = new FlowRow(&holder);
    row->setContentsMargins({});
    row->setSpacing(10);
    for (int item = 0; item < 3; ++item) {
        auto* box = new QWidget;
        box->setFixedSize(100, 40);
        row->addWidget(box);
    }
    EXPECT_EQ(row->minimumSize().width(), 100);
    EXPECT_EQ(row->heightForWidth(320), 40);
    EXPECT_EQ(row->heightForWidth(319), 90);
    EXPECT_EQ(row->heightForWidth(209), 140);
    row->setGeometry({0, 0, 319, 90});
    EXPECT_EQ(row->itemAt(1)->geometry(), QRect(110, 0, 100, 40));
    EXPECT_EQ(row->itemAt(2)->geometry(), QRect(0, 50, 100, 40));
}

TEST(LargeText, ADialogThatIsTooTallScrollsByKeys) {
    Game game;
    Dialog::tell(&game.window(), "Long", QString("A line.\n").repeated(100));
    EXPECT_THAT(test::clippedIn(game.window(), "long"), IsEmpty());
    game.key(Qt::Key_PageDown);
    EXPECT_GT(test::frontOf(game.window()).findChild<QAbstractScrollArea*>()->verticalScrollBar()->value(),
              200);
}

TEST(LargeText, TheCheckFindsTextThatIsCutOff) {
    Game game;
    auto* label = new Label("Far too long", TextStyle::Body, &game.window());
    label->resize(30, 30);
    label->show();
    EXPECT_THAT(test::clippedIn(game.window(), "cut"), ElementsAre(HasSubstr("cuts off Far too long")));
}

/// At 200% on a screen of 1366 × 768, and with the room of the least window at 100%. The parameter is the
/// language.
class SlowAtTwiceTheSize : public testing::TestWithParam<int> {
protected:
    SlowAtTwiceTheSize() {
        Preferences& preferences = game.window().preferences();
        preferences.choose(Preferences::kLanguage, GetParam());
        preferences.choose(Preferences::kTheme, std::array{0, 1, 3, 2}[GetParam()]); // for the pictures
        preferences.choose(Preferences::kMotion, 1);
        chooseTextSize(game, kLargestText);
        game.window().resize(MainWindow::kLeastZoomedSize);
    }

    void look(const QString& name) {
        for (const QSize size : {MainWindow::kLeastSize, MainWindow::kLeastZoomedSize}) {
            game.window().resize(size);
            const QString view =
                QString("%1-%2-%3").arg(Preferences::kLanguage.words[GetParam()], name).arg(size.width());
            EXPECT_THAT(test::clippedIn(game.window(), view), IsEmpty());
            EXPECT_EQ(game.window().size(), size);
        }
    }

    void lookAtDialog(const QString& name) {
        ASSERT_NE(QApplication::activeModalWidget(), nullptr) << name.toStdString();
        look(name);
        Dialog::closeAllOf(game.window());
    }

    void openTab(const QString& title) {
        for (QTabBar* tabs : game.window().findChildren<QTabBar*>()) {
            for (int tab = 0; tabs->isVisible() && tab < tabs->count(); ++tab) {
                if (tabs->tabText(tab) == title) {
                    tabs->setCurrentIndex(tab);
                    return;
                }
            }
        }
        FAIL() << "no tab " << title.toStdString();
    }

    Game game;
};

TEST_P(SlowAtTwiceTheSize, NothingOfPlayIsClipped) {
    for (const Mode mode : kModes) {
        const QString name = QString::fromStdString(std::string(nameOf(mode)));
        game.router().play(requestFor(LevelOrigin{mode, 0, 0}));
        look(name + "-first");
        game.goHome();
        game.router().play(requestFor(DailyOrigin{mode, game.clock().today()}));
        game.session().ask(Aid::LastFold);
        ASSERT_TRUE(test::waitUntil([&] { return game.session().lastFold().has_value(); }));
        look(name + "-daily");
        game.key(Qt::Key_H);
        lookAtDialog(name + "-help-me");
        for (const Fold fold : Folds(*game.session().puzzle().solution)) {
            game.session().fold(fold);
        }
        look(name + "-won");
        game.session().ask(Aid::Solution);
        look(name + "-solution");
        game.goHome();
    }
    game.profile().attempts().skip({requestFor(LevelOrigin{}).puzzle, PracticeOrigin{}});
    look("home-after-wins");
}

TEST_P(SlowAtTwiceTheSize, NothingOfHomeIsClipped) {
    game.goHome();
    look("home");
    game.button(TodayCard::tr("Earlier days ›")).click();
    look("archive");
    game.back();
    game.window().findChild<PracticeCard*>()->click();
    look("practice");
    game.back();
    for (int index = 0; index < 12; ++index) {
        test::win(game.profile(), requestFor(LevelOrigin{Mode::Shape, 4, index}));
    }
    game.window().findChild<ChapterPanel*>()->turnTo({Mode::Shape, 4});
    look("finished-scene");
    game.button(ChapterPanel::tr("All chapters")).click();
    look("map");
    game.back();
    for (const char* place : {"Online", "Studio", "Progress"}) {
        openTab(Router::tr(place));
        look(QString(place).toLower());
    }
    game.router().showHelp();
    lookAtDialog("help");
    game.router().showPlayers();
    lookAtDialog("players");
    game.router().showOpenDialog();
    lookAtDialog("open");
    game.router().showRankings();
    lookAtDialog("join");
    game.router().showSettings();
    look("settings");
    game.button(SettingsScreen::tr("About Orime")).click();
    lookAtDialog("about");
}

TEST_P(SlowAtTwiceTheSize, NothingOfTheStudioIsClipped) {
    for (const Mode mode : kModes) {
        game.router().showEditor(mode);
        look("editor-" + QString::fromStdString(std::string(nameOf(mode))));
        game.back();
    }
    game.router().showDrawing();
    look("drawing");
    game.back();
    game.router().showPattern();
    look("pattern");
    game.back();
    const Puzzle puzzle = requestFor(LevelOrigin{Mode::Shape, 2, 0}).puzzle;
    game.router().showEditor(puzzle);
    look("editor-folded");
    ShareDialog::offer(puzzle, &game.window());
    lookAtDialog("share");
    game.router().open({"W4", "W4 S4", "NE3"});
    ASSERT_TRUE(test::waitUntil([&] { return game.window().top()->inherits("orime::PackScreen"); }));
    look("pack");
}

INSTANTIATE_TEST_SUITE_P(SlowInEachLanguage, SlowAtTwiceTheSize, testing::Values(1, 2, 3),
                         [](const auto& test) {
                             return Preferences::kLanguage.words[test.param].toStdString();
                         });

} // namespace
} // namespace orime
