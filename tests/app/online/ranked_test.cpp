#include "geometry/notation.h"
#include "tests/app/online/online_fixture.h"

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
    game.foldByKeys(std::get<Fold>(*game.session().hint()));
    EXPECT_TRUE(shows("40 points won"));
    EXPECT_EQ(server.sql("SELECT revision, hints FROM runs"), "4|1");
}

TEST_F(OnlinePlay, AConflictBringsTheBoardToTheServersState) {
    join();
    const Folds solution = dealShape();
    WirePlayer elsewhere(server, client::Identity(game.profile().syncFolder()).membership().value().key);
    elsewhere.state = elsewhere.get("/v1/run").json();
    const Fold other = solution[0] == parseMove("W7").fold ? parseMove("E1").fold : parseMove("W7").fold;
    ASSERT_EQ(elsewhere.play(toString(other)).status, 200);
    game.foldByKeys(solution[0]);
    EXPECT_TRUE(eventually([&] { return game.attempt().folds() == Folds{other}; }));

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
    EXPECT_EQ(game.profile().statistics().result().wins, 1);
    EXPECT_EQ(game.profile().bestStars(keyOf(*game.attempt().goal())), 0);
    EXPECT_FALSE(game.profile().newestOpen());
}

} // namespace
} // namespace orime::test
