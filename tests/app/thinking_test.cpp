// Working backwards, the marks of a grid, the kinds of help, and the lessons.

#include <QTest>

#include <gmock/gmock.h>

#include "app/player/progress/campaign.h"
#include "app/player/progress/journey.h"
#include "app/player/records/daily.h"
#include "app/ui/screens/play/lesson_screen.h"
#include "generator/content/levels.h"
#include "generator/formats/puzzle_file.h"
#include "geometry/notation.h"
#include "tests/app/support/game.h"

namespace orime {
namespace {

using test::Game;
using testing::HasSubstr;

constexpr auto kButterfly = "NE5 W7 SW10 N4";

class Thinking : public testing::Test {
protected:
    Thinking() { game.window().preferences().choose(Preferences::kMotion, 1); }

    std::string picks() { return toString(game.session().pencil().notes().ghost); }

    void fold(const std::string& folds) {
        for (const Fold each : parseFolds(folds)) {
            game.foldByKeys(each);
        }
    }

    Game game;
};

TEST_F(Thinking, TheGhostIsOpenedByClickPullTouchAndKeysAndCostsNothing) {
    game.play(kButterfly);
    game.clickButton("Work backwards");
    game.click(game.pixelOf({3.5, 4}));
    EXPECT_EQ(picks(), "N4");
    game.foldByPulling(parseFolds("NE10").front());
    EXPECT_EQ(picks(), "N4 SW10");
    game.foldByKeys(parseFolds("E7").front());
    EXPECT_EQ(picks(), "N4 SW10 W7");
    game.key(Qt::Key_Z);
    EXPECT_EQ(picks(), "N4 SW10");
    game.clickButton("The target, with no ghost");
    EXPECT_EQ(picks(), "");

    const std::unique_ptr<QPointingDevice> finger(QTest::createTouchDevice());
    QTest::touchEvent(game.window().windowHandle(), finger.get()).press(0, game.pixelOf({3.5, 3.7}));
    QTest::touchEvent(game.window().windowHandle(), finger.get()).release(0, game.pixelOf({3.5, 3.7}));
    EXPECT_EQ(picks(), "N4");
    EXPECT_TRUE(game.attempt().moves().empty());
}

TEST_F(Thinking, ALineThatCrossesTheGhostIsMarkedAndTheBestOpensWithAClick) {
    game.play("W5 W4 S4 SW6");
    game.key(Qt::Key_U);
    game.session().pencil().pick({Direction::S, 4});
    const Scene& scene = game.board().scene();
    const Fold best = scene.innerLines.at(0);
    game.click(game.pixelOf(scene.middleOf(best)));
    EXPECT_EQ(game.session().pencil().notes().ghost, (Folds{{Direction::S, 4}, best.reversed()}));
}

TEST_F(Thinking, AFirstLineThroughTheTargetIsRefused) {
    game.play(kButterfly);
    game.key(Qt::Key_U);
    game.drag(game.pixelOf({1, 6}), game.pixelOf({5, 6}));
    EXPECT_EQ(picks(), "");
    EXPECT_THAT(game.caption(), HasSubstr("without crossing it"));
    game.key(Qt::Key_U);
    game.key(Qt::Key_U);
    game.click(game.pixelOf({2.75, 7.25})); // a side of the notch
    EXPECT_THAT(game.caption(), HasSubstr("without crossing it"));
}

TEST_F(Thinking, AfterAMissedLastFoldTheGhostStaysAtTheLastFoldAndOffersUndo) {
    game.play(kButterfly);
    for (const Fold line : parseFolds("N4 SW10")) {
        game.session().pencil().pick(line);
    }
    fold("NE5 W7 SW10 N5");
    EXPECT_EQ(toString(game.board().scene().overlay.ghost->picks()), "N4");
    EXPECT_TRUE(game.screen().caption()->findChild<QAbstractButton*>()->isVisible());
}

TEST_F(Thinking, TheGhostStaysWhileFoldingFollowsTheFoldsAndIsSavedWithTheAttempt) {
    game.play(kButterfly);
    for (const Fold line : parseFolds("N4 SW10")) {
        game.session().pencil().pick(line);
    }
    EXPECT_THAT(game.caption(), HasSubstr("must first fit"));
    fold("NE5 W7");
    EXPECT_THAT(game.caption(), HasSubstr("fits inside the ghost"));
    fold("SW10");
    EXPECT_EQ(toString(game.board().scene().overlay.ghost->picks()), "N4");

    game.restart();
    game.clickButton("Continue");
    EXPECT_EQ(picks(), "N4 SW10");
}

TEST_F(Thinking, ALineThatLiesOffTheFlatSheetIsNoFaultAndOffersNoUndo) {
    game.play("E5 W9 N2 SW14");
    game.session().pencil().pick({Direction::W, 9});
    EXPECT_THAT(game.caption(), HasSubstr("must first fit"));
    EXPECT_FALSE(game.screen().caption()->findChild<QAbstractButton*>()->isVisible());
}

TEST_F(Thinking, TheFirstLevelsOfferNoPencil) {
    EXPECT_THROW(game.button("Work backwards"), std::runtime_error);
    game.key(Qt::Key_U);
    EXPECT_FALSE(game.board().scene().overlay.isPicking);
}

TEST_F(Thinking, RowsAndColumnsAreMarkedByPointerAndByKeysAndKept) {
    game.router().play(requestFor(DailyOrigin{Mode::Colour, parseDate("2026-12-03")}));
    Game::settle();
    const QPointF ring = game.board().scene().ringOf({.isRow = true, .index = 1});
    game.click(game.board().mapTo(&game.window(), ring.toPoint()));
    game.key(Qt::Key_Right);
    const int crease = game.board().cue().crease.value().crease;
    game.key(Qt::Key_K);
    game.key(Qt::Key_L);

    game.restart();
    game.clickButton("Continue");
    EXPECT_EQ(game.board().scene().overlay.markedRows, std::set{1});
    EXPECT_EQ(game.board().scene().overlay.markedColumns, (std::set{crease - 1, crease}));
    EXPECT_TRUE(game.attempt().moves().empty());
}

TEST_F(Thinking, ASheetOfTheRightSizeHasItsWrongCellsCrossed) {
    game.router().play({parsePuzzle(R"({"mode": "colour", "sheet": ["ABCDE"], "target": ["AED"], "par": 1})"),
                        SharedOrigin{}});
    fold("W4 W3");
    EXPECT_THAT(game.caption(), HasSubstr("The right size, but 2 cells"));
    const auto isCrossed = [&](double x) {
        return game.window().grab().toImage().pixelColor(game.pixelOf({x, 0.5})) == theme().ink;
    };
    EXPECT_THAT((std::array{isCrossed(0.5), isCrossed(1.5), isCrossed(2.5)}),
                testing::ElementsAre(false, true, true));
}

TEST_F(Thinking, ADragTellsTheMatchThatItWouldGive) {
    game.play("W4");
    const auto [from, to] = game.pullFor({Direction::S, 6});
    game.press(from);
    game.move(to);
    EXPECT_THAT(game.caption(), HasSubstr("The match would be 42%."));
}

TEST_F(Thinking, EnterMakesTheHintedFold) {
    game.play("W4 S4");
    game.ask("Next fold");
    ASSERT_TRUE(test::waitUntil([&] { return game.session().hint().has_value(); }));
    const Fold hinted = game.session().hint().value().fold;
    game.key(Qt::Key_Return);
    EXPECT_EQ(game.attempt().folds(), Folds{hinted});
}

TEST_F(Thinking, TheLastFoldCostsOneHintAndStaysOnShow) {
    game.play(kButterfly);
    game.ask("Last fold");
    ASSERT_TRUE(test::waitUntil([&] { return game.session().lastFold().has_value(); }));
    EXPECT_THAT(game.caption(), HasSubstr("The last fold: Fold up at line 4."));
    fold("W7");
    game.restart();
    game.clickButton("Continue");
    ASSERT_TRUE(test::waitUntil([&] { return game.board().scene().overlay.lastFold.has_value(); }));
    EXPECT_EQ(game.session().priceOf(Aid::LastFold), 0);
    game.ask("Last fold");
    EXPECT_EQ(game.attempt().hints(), 1);
}

TEST_F(Thinking, TheSolutionIsWatchedBeforeAWinWithPauseAndStepAndThePaperComesBack) {
    game.play(kButterfly);
    fold("S7");
    game.key(Qt::Key_H);
    EXPECT_THAT(game.texts(), HasSubstr("Counts as 2 hints: ★☆☆ at best."));
    game.clickButton("Watch the solution");
    ASSERT_TRUE(test::waitUntil([&] { return game.screen().isWatching(); }));
    game.clickButton("Pause");
    game.clickButton("The flat sheet");
    game.clickButton("›");
    game.clickButton("›");
    game.clickButton("‹");
    EXPECT_THAT(game.caption(), HasSubstr("Step 2 of 4"));
    game.foldByPulling({Direction::S, 6});

    game.key(Qt::Key_Escape);
    EXPECT_EQ(toString(game.attempt().folds()), "S7");
    EXPECT_EQ(game.board().scene().position, game.attempt().positions().back());
    EXPECT_EQ(game.attempt().hints(), 2);
    EXPECT_EQ(game.session().priceOf(Aid::Solution), 0);
}

TEST_F(Thinking, EachHandsOwnPathMakesTheFoldThatItTeaches) {
    int hands = 0;
    const auto followHand = [&](const Lesson& lesson) {
        Game::settle();
        const Folds solution = game.session().puzzle().solution.value();
        if (lesson.picks > 0) {
            game.clickButton("Work backwards");
            for (int pick = 0; pick < lesson.picks; ++pick) {
                game.pullAlongHand();
            }
            EXPECT_EQ(game.session().pencil().notes().ghost,
                      Folds(solution.rbegin(), solution.rbegin() + lesson.picks));
            game.clickButton("Return to folding");
        }
        for (const Fold fold : solution) {
            if (!game.board().handPath()) {
                game.screen().caption()->findChild<Button*>()->click(); // it offers the other side
                EXPECT_EQ(game.board().side(), fold.side);
            }
            game.pullAlongHand();
        }
        EXPECT_EQ(game.attempt().folds(), solution);
        EXPECT_TRUE(game.attempt().solved());
        ++hands;
    };
    for (const LevelOrigin& level : Journey::levels()) {
        if (Lessons::of(level).showsHand) {
            game.router().play(requestFor(level));
            followHand(Lessons::of(level));
        }
    }
    for (const Tutorial& tutorial : Lessons::tutorials()) {
        SCOPED_TRACE(tutorial.id.toStdString());
        EXPECT_EQ(std::ssize(solve(tutorial.puzzle).folds.value()), tutorial.puzzle.par);
        game.router().showTutorial(tutorial);
        followHand(tutorial.lesson);
    }
    EXPECT_EQ(hands, 29);
}

TEST_F(Thinking, AMissInALevelWithAHandOffersToUndoAndAnotherGoodWayDoesNot) {
    game.router().play(requestFor(LevelOrigin{Mode::Shape, 0, 2}));
    Game::settle();
    game.foldByKeys(parseFolds("W4").front()); // the hand begins with N4
    EXPECT_THAT(game.screen().caption()->text().toStdString(), HasSubstr("Fold it all in"));
    game.foldByKeys(parseFolds("N3").front());
    EXPECT_THAT(game.screen().caption()->text().toStdString(), HasSubstr("That is not it yet"));
    game.screen().caption()->findChild<Button*>()->click();
    EXPECT_EQ(toString(game.attempt().folds()), "W4");
}

TEST_F(Thinking, EveryLevelsTipIsTranslated) {
    const auto tipsIn = [this](int language) {
        game.window().preferences().choose(Preferences::kLanguage, language);
        QStringList tips;
        for (const Mode mode : kModes) {
            for (int chapter = 0; chapter < std::ssize(chaptersOf(mode)); ++chapter) {
                for (int index = 0; index < std::ssize(chaptersOf(mode)[chapter].puzzles); ++index) {
                    tips << Lessons::of({mode, chapter, index}).tips;
                }
            }
        }
        return tips;
    };
    const QStringList english = tipsIn(1);
    EXPECT_EQ(english.size(), 28);
    for (const int language : {2, 3}) {
        for (const QString& tip : tipsIn(language)) {
            EXPECT_FALSE(tip.isEmpty() || english.contains(tip)) << tip.toStdString();
        }
    }
}

TEST_F(Thinking, AChaptersLessonComesOnceBeforeItsFirstLevel) {
    const PlayRequest level = requestFor(LevelOrigin{Mode::Shape, 3, 0});
    game.router().play(level);
    game.clickButton("Skip the lesson");
    EXPECT_EQ(keyOf(*game.attempt().goal()), keyOf(*level.puzzle.goal));
    game.restart();
    game.router().play(level);
    EXPECT_EQ(qobject_cast<LessonScreen*>(game.window().top()), nullptr);
}

TEST_F(Thinking, ALessonComesBeforeTheFirstLevelThatNeedsItAndNotToOneWhoHasWonSuchALevel) {
    const auto lessonBefore = [&](const LevelOrigin& level) {
        const std::optional<Tutorial> tutorial = Lessons::tutorialBefore(level, game.profile());
        return tutorial ? tutorial->id.toStdString() : "";
    };
    for (int index = 0; index < 12; ++index) {
        EXPECT_EQ(lessonBefore({Mode::Shape, 2, index}), "") << "the ribbon needs no lesson of the square's";
    }
    EXPECT_EQ(lessonBefore({Mode::Tone, 0, 8}), "");
    EXPECT_EQ(lessonBefore({Mode::Tone, 0, 9}), "underside"); // NW5b S5
    test::win(game.profile(), requestFor(LevelOrigin{Mode::Tone, 0, 10}));
    EXPECT_EQ(lessonBefore({Mode::Tone, 0, 9}), "");
    for (const Tutorial& tutorial : Lessons::tutorials()) {
        EXPECT_TRUE(tutorial.isNeededFor == nullptr || tutorial.isNeededFor(tutorial.puzzle) ||
                    tutorial.lesson.picks > 0)
            << tutorial.id.toStdString();
    }
}

TEST_F(Thinking, ADailyWellAboveThePlayerSaysSoAndOffersTheLesson) {
    game.router().play(requestFor(DailyOrigin{Mode::Shape, parseDate("2026-12-06")}));
    EXPECT_THAT(game.caption(), HasSubstr("Par 5 is well above"));
    game.clickButton("Lesson");
    EXPECT_THAT(game.texts(), HasSubstr("Working backwards"));
    game.back();
    EXPECT_THROW(game.button("Lesson"), std::runtime_error);
}

} // namespace
} // namespace orime
