#include "app/ui/puzzles/wording.h"
#include "geometry/notation.h"
#include "tests/app/online/online_fixture.h"
#include "tests/support/folds.h"

namespace orime::test {
namespace {

TEST_F(OnlinePlay, AFoldShowsAtOnceAndALostConnectionPausesAndResumes) {
    join();
    const Folds solution = dealShape();
    relay.set(Weather::Down);
    game.foldByKeys(solution[0]);
    EXPECT_EQ(game.attempt().folds(), Folds{solution[0]});
    ASSERT_TRUE(shows("Paused."));
    EXPECT_FALSE(game.session().acceptsMoves());

    relay.set(Weather::Fine);
    ASSERT_TRUE(eventually([&] { return game.session().acceptsMoves(); }));
    game.ask("Next fold");
    ASSERT_TRUE(eventually([&] { return game.session().hint().has_value(); }));
    game.foldByKeys(game.session().hint().value().fold);
    EXPECT_TRUE(shows("40 points won"));
    EXPECT_EQ(server.sql("SELECT revision, hints FROM runs"), "4|1");
}

TEST_F(OnlinePlay, TheBoardWaitsForAHintOnASlowLink) {
    join();
    const Folds solution = dealShape();
    stallServer(true);
    game.ask("Next fold");
    game.session().fold(solution[0]);
    stallServer(false);
    ASSERT_TRUE(shows("Hint: "));
    EXPECT_TRUE(game.attempt().folds().empty());
    EXPECT_TRUE(game.session().acceptsMoves());
}

TEST_F(OnlinePlay, AHintToUndoIsFollowedToItsFoldForOneStar) {
    join();
    dealShape();
    for (int folds = 0; folds < 4 && !legalFolds(game.attempt().position()).empty(); ++folds) {
        game.session().fold(legalFolds(game.attempt().position()).back());
    }
    game.ask("Next fold");
    ASSERT_TRUE(shows("Hint: undo"));
    const auto [count, then] = game.session().hint().value();
    for (int undone = 0; undone < count; ++undone) {
        game.key(Qt::Key_Z);
    }
    ASSERT_TRUE(eventually([&] { return game.player().client().joined()->ranked.isSettled(); }));
    EXPECT_EQ(game.session().hint(), (Hint{0, then}));
    game.ask("Next fold");
    ASSERT_TRUE(eventually([&] { return game.player().client().joined()->ranked.isSettled(); }));
    EXPECT_EQ(server.sql("SELECT hints FROM runs"), "1");
}

TEST_F(OnlinePlay, AWinThatTheServerNeverHeardOfCountsOnceWhenItIsWonAgain) {
    join();
    const Folds solution = dealShape();
    relay.set(Weather::Down);
    for (const Fold fold : solution) {
        game.session().fold(fold);
    }
    ASSERT_TRUE(game.attempt().solved());
    game.restart();
    relay.set(Weather::Fine);
    goHome();
    game.clickButton("Ranked");
    ASSERT_TRUE(shows("Your open puzzle"));
    game.clickButton("Continue");
    for (const Fold fold : solution) {
        game.foldByKeys(fold);
    }
    ASSERT_TRUE(shows("60 points won"));
    EXPECT_EQ(game.profile().wins().statistics().result().wins, 1);
}

TEST_F(OnlinePlay, AConflictBringsTheBoardToTheServersState) {
    join();
    const Folds solution = dealShape();
    WirePlayer elsewhere(server, game.account().membership.value().key);
    elsewhere.state = elsewhere.get("/v1/run").json();
    const Fold other = solution[0] == parseMove("W7").fold ? parseMove("E1").fold : parseMove("W7").fold;
    for (const std::string& move : {toString(other), std::string("undo"), toString(other)}) {
        ASSERT_EQ(elsewhere.play(move).status, 200);
    }
    game.foldByKeys(solution[0]);
    EXPECT_TRUE(eventually([&] { return game.attempt().folds() == Folds{other}; }));
    EXPECT_TRUE(shows("2 tried"));

    ASSERT_EQ(elsewhere.play("next", Mode::Colour).status, 200);
    game.clickButton("Undo");
    EXPECT_TRUE(shows("Ranked · Colour"));
}

TEST_F(OnlinePlay, AServerThatGoesBackBeforeTheDealLeavesALobbyThatCanDealAgain) {
    join();
    const QString backup = backUpServer();
    const Folds solution = dealShape();
    game.key(Qt::Key_Escape);
    ASSERT_TRUE(shows("Your open puzzle"));
    game.button("Continue").setFocus();
    game.key(Qt::Key_Return);
    game.foldByKeys(solution[0]);
    ASSERT_TRUE(eventually([&] { return game.player().client().joined()->ranked.isSettled(); }));

    server.restore(backup);
    game.foldByKeys(solution[1]);
    ASSERT_TRUE(eventually([&] { return game.window().top()->inherits("orime::RankedLobby"); }));
    game.key(Qt::Key_Return);
    EXPECT_TRUE(shows("Worth up to 60"));
}

TEST_F(OnlinePlay, RankedPlayHasTheLastFoldAndTheGhostButNoSolutionAndItsWinIsCounted) {
    join();
    const Folds solution = dealShape();
    game.session().pencil().pick(solution.back());
    game.key(Qt::Key_H);
    EXPECT_THAT(game.texts(), testing::Not(HasSubstr("Every fold")));
    game.clickButton("Last fold");
    ASSERT_TRUE(shows("The last fold: "));
    EXPECT_EQ(server.sql("SELECT hints FROM runs"), "1");

    game.key(Qt::Key_Escape);
    ASSERT_TRUE(shows("Your open puzzle"));
    game.clickButton("Deal");
    EXPECT_TRUE(shows("Give up your open puzzle?"));
    game.clickButton("Cancel");
    game.clickButton("Continue");
    EXPECT_TRUE(game.session().lastFold());
    EXPECT_EQ(game.session().pencil().picks(), 1);
    for (const Fold fold : solution) {
        game.foldByKeys(fold);
    }
    EXPECT_TRUE(shows("40 points won"));
    EXPECT_EQ(game.profile().wins().statistics().result().wins, 1);
    EXPECT_EQ(game.profile().wins().bestStars(keyOf(*game.attempt().goal())), 0);
    EXPECT_FALSE(game.profile().attempts().newestOpen());
}

TEST_F(OnlinePlay, TheRatingShowsOnTheWinCardAndInTheLobbyWithTheServersTries) {
    join();
    const Folds solution = dealShape();
    game.foldByKeys(solution[0]);
    game.clickButton("Undo");
    game.key(Qt::Key_Escape);
    ASSERT_TRUE(
        eventually([&] { return words().contains("not rated yet") && game.button("Continue").isEnabled(); }));
    game.clickButton("Continue");
    for (const Fold fold : solution) {
        game.foldByKeys(fold);
    }
    ASSERT_TRUE(shows("60 points won"));
    const int rating = game.player().client().joined()->ranked.state().value().ratings.at(Mode::Shape).rating;
    EXPECT_GT(rating, 1500);
    EXPECT_TRUE(shows(Wording::ratingChange(1500, rating)));
    EXPECT_TRUE(shows("3 tries · 1 taken back"));

    game.key(Qt::Key_Escape);
    EXPECT_TRUE(shows(Wording::rating(rating) + "\n1 played"));
    game.clickButton("Everyone’s ratings");
    EXPECT_TRUE(shows("Play 20 ranked puzzles"));
}

TEST_F(OnlinePlay, SkippingAsksFirstAndThenShowsTheSolutionBeforeTheNextPuzzle) {
    join();
    dealShape();
    const GoalPtr skipped = game.attempt().goal();
    game.clickButton("Skip");
    ASSERT_TRUE(shows("counts as lost"));
    game.clickButton("Cancel");
    EXPECT_EQ(server.sql("SELECT revision FROM runs"), "1");

    const std::string solution = server.sql("SELECT solution FROM runs");
    relay.set(Weather::LosesReplies);
    game.clickButton("Skip");
    game.clickButton("Deal another");
    EXPECT_FALSE(game.session().acceptsMoves());
    ASSERT_TRUE(shows("Paused."));
    relay.set(Weather::Fine);
    ASSERT_TRUE(shows("The puzzle that you skipped"));
    EXPECT_TRUE(game.screen().isWatching());
    EXPECT_EQ(keyOf(*game.attempt().goal()), keyOf(*skipped));
    EXPECT_EQ(toString(game.session().puzzle().solution.value()), solution);
    game.clickButton("Next puzzle");
    ASSERT_TRUE(shows("Worth up to 90"));
    EXPECT_TRUE(game.session().acceptsMoves());

    game.key(Qt::Key_Escape);
    ASSERT_TRUE(shows("1 played"));
    game.clickButton("Deal");
    game.clickButton("Deal another");
    ASSERT_TRUE(shows("The puzzle that you skipped"));
    game.key(Qt::Key_Escape);
    EXPECT_TRUE(shows("Worth up to 90"));
}

TEST_F(OnlinePlay, TwoToneIsPlayedRankedWithBothFacesInItsTargetAndLastFold) {
    join();
    winDaily(Mode::Tone);
    game.clickButton("Ranked");
    QAbstractButton* deal = nullptr;
    ASSERT_TRUE(shows("Deal: Two-tone"));
    for (QAbstractButton* button : visible<QAbstractButton>()) {
        deal = button->accessibleName() == "Deal: Two-tone" ? button : deal;
    }
    ASSERT_TRUE(eventually([&] { return deal->isEnabled(); }));
    deal->click();
    ASSERT_TRUE(shows("Ranked · Two-tone"));
    const Folds solution = parseFolds(server.sql("SELECT solution FROM runs"));
    game.ask("Last fold");
    ASSERT_TRUE(eventually([&] { return game.session().lastFold().has_value(); }));
    EXPECT_EQ(game.session().lastFold(),
              findLastFold({.goal = game.attempt().goal(), .solution = solution, .par = 2}));
    for (const Fold fold : solution) {
        game.session().fold(fold);
    }
    ASSERT_TRUE(shows("40 points won"));
    game.clickButton("Rankings");
    EXPECT_TRUE(shows("Your rank: Rank 1: " + alias + ", 40 point"));
    game.clickButton("Daily");
    EXPECT_TRUE(shows("Par (you): 1"));
}

} // namespace
} // namespace orime::test
