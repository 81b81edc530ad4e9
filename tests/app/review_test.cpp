// The review, from a win, the solution and Progress; reasons for hints; and the lessons that reasons bring.

#include <gmock/gmock.h>

#include "app/ui/screens/review/review_screen.h"
#include "generator/formats/puzzle_file.h"
#include "geometry/notation.h"
#include "tests/app/support/clipping.h"
#include "tests/app/support/game.h"
#include "tests/support/searching_log.h"

namespace orime {
namespace {

using testing::HasSubstr;
using testing::Not;

class Reviewing : public testing::Test {
protected:
    Reviewing() { game.window().preferences().choose(Preferences::kMotion, 1); }

    void make(const std::string& moves) {
        for (const Move move : test::movesOf(moves)) {
            move == Move::undo() ? game.session().undo() : game.session().fold(move.fold);
        }
    }

    bool hasButton(const QString& text) {
        return std::ranges::any_of(
            game.window().findChildren<QAbstractButton*>(),
            [&](const QAbstractButton* button) { return button->isVisible() && button->text() == text; });
    }

    ReviewScreen& screen() { return dynamic_cast<ReviewScreen&>(*game.window().top()); }

    void awaitAll() {
        ASSERT_TRUE(test::waitUntil([&] { return screen().review().isDone(); }));
        test::Game::settle();
    }

    void review(const std::string& puzzle, const std::string& moves, bool isOwn = true) {
        game.router().showReview({openPuzzle(puzzle), test::movesOf(moves), "Folds", {}, isOwn});
        awaitAll();
    }

    test::Game game;
};

TEST_F(Reviewing, ACleanWinAndAnOpenPuzzleOfferNone) {
    game.play("W4 S4");
    make("W6 undo");
    EXPECT_THROW(game.button("Review"), std::runtime_error);
    game.play("E4 S4");
    make("E4 S4");
    EXPECT_THROW(game.button("Review"), std::runtime_error);
}

TEST_F(Reviewing, TheWinNamesTheDetourAndItsTileOpensItBesideABetterFold) {
    game.play("SE-1 W6");
    make("W6 undo SE-1 W6");
    ASSERT_TRUE(game.comesToSay("You took back the marked try at fold 1, which would have missed par."));
    game.clickButton("After fold 1");
    EXPECT_EQ(game.board().scene().position->figure(), game.attempt().positions()[1]->figure());

    game.clickButton("Review fold 1");
    awaitAll();
    EXPECT_THAT(game.texts(), HasSubstr("It came too early."));
    EXPECT_THAT(game.texts(), HasSubstr("Fold down and right at line -1."));

    game.key(Qt::Key_Up);
    EXPECT_THAT(game.texts(), HasSubstr("Fold 1 kept par in reach."));
    game.key(Qt::Key_Right);
    EXPECT_THAT(game.texts(), HasSubstr("Fold 2 won at par."));
    game.key(Qt::Key_Escape);
    EXPECT_TRUE(game.attempt().solved());
}

TEST_F(Reviewing, PlayingOnIsNeitherScoredNorSaved) {
    review("SE-1 W6", "W6");
    dynamic_cast<QAbstractButton&>(game.named("Play on: A better fold")).click();
    EXPECT_EQ(toString(game.attempt().folds()), "SE-1");
    EXPECT_FALSE(game.button("Help me…").isEnabled());
    make("W6");
    EXPECT_THAT(game.texts(), HasSubstr("not scored"));
    const Goal& goal = *game.attempt().goal();
    EXPECT_EQ(game.profile().wins().bestStars(keyOf(goal)), 0);
    EXPECT_FALSE(game.profile().attempts().isOpen(goal));
    game.clickButton("Back to the review");
    EXPECT_THAT(game.texts(), HasSubstr("It came too early."));
}

TEST_F(Reviewing, ItIsOfferedWithTheSolution) {
    game.play("W6 S6");
    make("W4");
    game.ask("Watch the solution");
    ASSERT_TRUE(test::waitUntil([&] { return game.screen().isWatching(); }));
    game.clickButton("Review");
    EXPECT_TRUE(game.comesToSay("too little paper"));
}

TEST_F(Reviewing, MovesThatCannotBeMadeAreRefusedAndNoneAreSaidToBeNone) {
    review("W4", "hint");
    EXPECT_THAT(game.texts(), HasSubstr("No fold was made."));
    game.router().showReview({openPuzzle("W4"), test::movesOf("S4 S6"), "Folds"});
    EXPECT_TRUE(game.comesToSay("move 2, S6"));
}

TEST_F(Reviewing, NothingIsCutOffInTheLeastWindowInAnyMode) {
    Random random(4);
    for (const Mode mode : kModes) {
        const Puzzle puzzle = test::levelsOfPar(mode, 4).front();
        game.router().showReview(
            {puzzle, test::searchingLog(puzzle, 20, random), "Folds", "Of someone", true});
        awaitAll();
        EXPECT_THAT(
            test::clippedIn(game.window(), "review-" + QString::fromStdString(std::string(nameOf(mode)))),
            testing::IsEmpty());
        game.back();
    }
}

TEST_F(Reviewing, ALongOneCanBeLeftBeforeItIsDone) {
    Random random(5);
    const Puzzle puzzle = test::levelsOfPar(Mode::Shape, 5).front();
    game.router().showReview({puzzle, test::searchingLog(puzzle, 500, random), "Folds"});
    EXPECT_FALSE(screen().review().isDone());
    game.back();
    test::Game::settle();
    EXPECT_EQ(qobject_cast<ReviewScreen*>(game.window().top()), nullptr);
}

TEST_F(Reviewing, ALessonIsOfferedAtThePlayersSecondMistakeOfAKindUntilItIsSeen) {
    const auto isOffered = [this] { return hasButton("Lesson: Keeping enough paper"); };
    for (int again = 0; again < 2; ++again) {
        review("W6 S6", "W4");
        EXPECT_FALSE(isOffered());
    }
    review("W6 S6", "S4", false);
    review("W6 S6", "W4");
    EXPECT_FALSE(isOffered());

    review("W6 S6", "N4");
    ASSERT_TRUE(isOffered());
    game.clickButton("Lesson: Keeping enough paper");
    game.back();
    EXPECT_FALSE(isOffered());
}

TEST_F(Reviewing, EveryReasonHasALessonInWhichThatMistakeCanBeMade) {
    std::set<Reason::Kind> taught;
    for (const Tutorial& tutorial : Lessons::tutorials()) {
        taught.insert(tutorial.reasons.begin(), tutorial.reasons.end());
        const Puzzle& puzzle = tutorial.puzzle;
        const auto meetsItsReason = [&](Fold fold) {
            const auto tree = std::make_shared<const FoldTree>(puzzle.goal, Moves{Move::folding(fold)});
            const std::optional<Reason> reason = Reviewer(puzzle, tree).explain(1).reason;
            return reason && std::ranges::count(tutorial.reasons, reason->kind) > 0;
        };
        EXPECT_TRUE(tutorial.reasons.empty() ||
                    std::ranges::any_of(legalFolds(*puzzle.goal->start()), meetsItsReason))
            << tutorial.id.toStdString();
    }
    EXPECT_EQ(taught.size(), kReasonNames.size());
}

TEST_F(Reviewing, EveryLessonAndRuleIsTranslated) {
    const auto wordsIn = [this](int language) {
        game.window().preferences().choose(Preferences::kLanguage, language);
        QStringList words;
        std::ranges::transform(kModes, std::back_inserter(words), Lessons::ruleOf);
        for (const Tutorial& tutorial : Lessons::tutorials()) {
            words << tutorial.title << tutorial.lesson.tips;
        }
        return words;
    };
    const QStringList english = wordsIn(1);
    for (const int language : {2, 3}) {
        for (const QString& text : wordsIn(language)) {
            EXPECT_FALSE(english.contains(text)) << text.toStdString();
        }
    }
}

TEST_F(Reviewing, AHintGivesItsReasonAndDrawsItUntilTheFoldIsUndone) {
    game.play("NW2 S5");
    make("W7");
    game.ask("Next fold");
    ASSERT_TRUE(game.comesToSay("It buries paper that is needed."));
    EXPECT_FALSE(game.board().scene().overlay.evidence.target.isEmpty());
    make("undo");
    EXPECT_THAT(game.texts(), Not(HasSubstr("buries")));
    make("NW2");
    EXPECT_EQ(game.board().scene().overlay.evidence, Evidence());
}

TEST_F(Reviewing, ProgressListsRecentAttemptsToReviewOrPlayAgainUnrated) {
    test::play(game.profile(), test::shape("W6 S6", PracticeOrigin{}), "W4 undo W6 S6");
    game.restart();
    game.goHome();
    game.clickButton("Progress");
    ASSERT_TRUE(game.comesToSay("3 stars · par 2 · 3 tries"));
    game.clickButton("Review");
    EXPECT_TRUE(game.comesToSay("too little paper"));
    game.back();

    game.clickButton("Play again");
    EXPECT_THAT(game.texts(), HasSubstr("this puzzle is not rated"));
    make("W7");
    game.back();
    EXPECT_TRUE(test::waitUntil([&] { return hasButton("Continue"); }));
    EXPECT_FALSE(hasButton("Review"));
}

} // namespace
} // namespace orime
