#include <atomic>
#include <cmath>
#include <set>
#include <thread>

#include <gmock/gmock.h>

#include "game/rating.h"
#include "generator/content/fresh_deal.h"
#include "generator/modes/registry.h"
#include "geometry/notation.h"
#include "sync/protocol/ranking.h"
#include "sync/server/rules/deal_pool.h"
#include "tests/sync/support/wire_player.h"

namespace orime::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;

class RankedRatings : public testing::Test {
protected:
    static void deal(WirePlayer& dealt, int count) {
        for (; count > 0; --count) {
            ASSERT_EQ(dealt.play("next", Mode::Colour).verdict(), "200");
        }
    }

    /// One player does not end a period, so the band has the game, and is rated as it was.
    void expectStored(const Rating& expected, int par) {
        EXPECT_EQ(player.state["ratings"]["colour"], json({{"rating", expected.rounded()},
                                                           {"deviation", std::lround(expected.deviation)},
                                                           {"games", expected.games}}));
        EXPECT_EQ(player.get("/v1/run").json()["ratings"], player.state["ratings"]);
        EXPECT_DOUBLE_EQ(std::stod(server.sql("SELECT rating FROM ratings")), expected.value);
        EXPECT_DOUBLE_EQ(std::stod(server.sql(QString("SELECT rating FROM bands WHERE par = %1").arg(par))),
                         startingBand(par).value);
        EXPECT_EQ(server.sql("SELECT SUM(games) FROM band_games"), std::to_string(expected.games));
    }

    ServerProcess server;
    WirePlayer player{server};
};

TEST_F(RankedRatings, AWinScoresByItsStarsAndItsTriesAndCountsForItsBand) {
    deal(player, 1);
    player.winRanked();
    Rating expected = afterPuzzle({{}, startingBand(2)}, 1).player;
    expectStored(expected, 2);

    deal(player, 1);
    for (const std::string& move : {toString(player.solution().front()), std::string("undo")}) {
        player.play(move);
    }
    player.play("W40");
    player.winRanked();
    EXPECT_EQ(player.state["tries"], 4);
    expected = afterPuzzle({expected, startingBand(3)}, 0.75).player;
    expectStored(expected, 3);

    deal(player, 1);
    EXPECT_EQ(player.state["tries"], 0);
    player.play("hint");
    player.winRanked();
    expectStored(afterPuzzle({expected, startingBand(3)}, 0.5).player, 3);
    EXPECT_EQ(player.state["ratings"]["shape"]["games"], 0);
}

TEST_F(RankedRatings, ASkipLosesInItsOwnModeAndShowsTheSolutionToItsSenderAlone) {
    deal(player, 1);
    EXPECT_FALSE(player.state.contains("skipped"));
    const GoalPtr goal = decodeGoal(player.state["puzzle"]);
    player.play("next", Mode::Shape);
    expectStored(afterPuzzle({{}, startingBand(2)}, kGivenUp).player, 2);
    EXPECT_EQ(player.state["ratings"]["shape"]["games"], 0);
    const std::string skipped = player.state.at("skipped");
    EXPECT_TRUE(replay(*goal, parseFolds(skipped))->solved());

    const auto conflictOf = [&](int revision, const char* move) {
        return player.post("/v1/run", {{"revision", revision}, {"move", move}, {"mode", "shape"}})
            .json()
            .at("state");
    };
    EXPECT_EQ(conflictOf(1, "next"), player.state);
    EXPECT_FALSE(conflictOf(1, "undo").contains("skipped"));
    EXPECT_FALSE(conflictOf(0, "next").contains("skipped"));
    EXPECT_FALSE(player.get("/v1/run").json().contains("skipped"));
    player.winRanked();
    EXPECT_FALSE(conflictOf(3, "next").contains("skipped"));
    player.play("next");
    EXPECT_FALSE(player.state.contains("skipped"));
    EXPECT_EQ(player.state["ratings"]["shape"]["games"], 1);
}

TEST_F(RankedRatings, AWinOrSkipThatCannotBeRatedIsNotMadeAtAll) {
    deal(player, 1);
    const Folds solution = player.solution();
    player.play(toString(solution.front()));
    const bool isPostgres = testedEngine() == Engine::Postgres;
    server.sql(isPostgres
                   ? "ALTER TABLE bands ADD CONSTRAINT stuck CHECK (games = 0)"
                   : "CREATE TRIGGER stuck BEFORE INSERT ON bands BEGIN SELECT RAISE(FAIL, 'stuck'); END");
    const std::string before = server.everything();
    EXPECT_EQ(player.play(toString(solution.back())).verdict(), "503 unavailable");
    EXPECT_EQ(player.play("next").verdict(), "503 unavailable");
    EXPECT_EQ(server.everything(), before);
    server.sql(isPostgres ? "ALTER TABLE bands DROP CONSTRAINT stuck" : "DROP TRIGGER stuck");
    player.play(toString(solution.back()));
    expectStored(afterPuzzle({{}, startingBand(2)}, 1).player, 2);
}

TEST_F(RankedRatings, ABandIsRatedOnceFifteenPlayersHaveAGameInItsPeriod) {
    const auto band = [&] { return std::stod(server.sql("SELECT rating FROM bands WHERE par = 2")); };
    const auto winOnce = [&] {
        WirePlayer winner(server);
        deal(winner, 1);
        winner.winRanked();
    };
    deal(player, 2);
    for (int others = 0; others < 13; ++others) {
        winOnce();
    }
    EXPECT_EQ(band(), 1500);
    server.kill();
    server.start();
    winOnce();
    // By Glickman's steps, for one win and 14 losses against 1500 ± 350, from 1500 ± 58.
    EXPECT_NEAR(band(), 1429.0, 0.1);
    EXPECT_EQ(server.sql("SELECT games FROM bands WHERE par = 2"), "15");
    EXPECT_EQ(server.sql("SELECT COUNT(*) FROM band_games"), "0");
}

TEST_F(RankedRatings, FiftySkipsByOnePlayerHardlyMoveABand) {
    deal(player, 51);
    ASSERT_EQ(player.state["ratings"]["colour"]["games"], 50);
    EXPECT_EQ(server.sql("SELECT COUNT(*) FROM bands WHERE rating <> 1100 + 200 * par"), "0");
    // As many of these win as skip, which would leave the band where it is.
    for (int other = 0; other < 14; ++other) {
        WirePlayer newcomer(server);
        deal(newcomer, 1);
        other % 2 == 0 ? newcomer.winRanked() : deal(newcomer, 1);
    }
    const double band = std::stod(server.sql("SELECT rating FROM bands WHERE par = 2"));
    EXPECT_THAT(band, testing::AllOf(testing::Gt(1500), testing::Lt(1520)));
}

TEST_F(RankedRatings, PracticeIsOfTheParWhoseBandIsNearest) {
    deal(player, 6);
    const auto parAt = [&](int rating) {
        // So sure a rating hardly moves with the skip.
        server.sql(QString("UPDATE ratings SET rating = %1, deviation = 30").arg(rating));
        deal(player, 1);
        EXPECT_EQ(player.state["scores"], false);
        return player.state["puzzle"]["par"];
    };
    EXPECT_EQ(parAt(900), 2);
    EXPECT_EQ(parAt(2800), 6);
    server.sql("UPDATE bands SET rating = 2800 WHERE par = 3");
    EXPECT_EQ(parAt(2800), 3);
}

TEST_F(RankedRatings, TheTableListsThoseWithTwentyGames) {
    const std::string path = protocol::ratingRankingPath(Mode::Colour);
    WirePlayer better(server);
    deal(better, 1);
    better.winRanked();
    deal(better, 21);
    deal(player, 20);
    EXPECT_EQ(player.get(path).json()["players"], 1);
    EXPECT_EQ(player.get(path).json()["you"], nullptr);

    deal(player, 1);
    const auto entryOf = [](int rank, WirePlayer& listed) {
        return json{
            {"rank", rank}, {"alias", listed.alias}, {"rating", listed.state["ratings"]["colour"]["rating"]}};
    };
    EXPECT_EQ(player.get(path).json(), json({{"players", 2},
                                             {"signed_in", true},
                                             {"entries", {entryOf(1, better), entryOf(2, player)}},
                                             {"you", entryOf(2, player)}}));
    EXPECT_EQ(player.get(protocol::pagedPath(path, 1, 1)).json()["entries"],
              json::array({entryOf(2, player)}));
    EXPECT_EQ(player.get(protocol::ratingRankingPath(Mode::Shape)).json()["players"], 0);
    EXPECT_EQ(player.get("/v1/run").json()["points"], 0);
    EXPECT_THAT(player.get("/").body, HasSubstr("<td>2</td><td>" + player.alias + "</td><td>" +
                                                entryOf(2, player)["rating"].dump()));

    better.post("/v1/forget");
    EXPECT_EQ(player.get(path).json()["entries"], json::array({entryOf(1, player)}));
    EXPECT_EQ(server.audit().exitCode, 0);
    server.sql("UPDATE ratings SET rating = rating + 2, games = 99");
    EXPECT_THAT(server.audit().output, testing::AllOf(HasSubstr("differ from the ratings: 1"),
                                                      HasSubstr("more rated games than their bands: 1")));
}

TEST(RankedDeals, DoNotComeAgainAndAreNoLevelOrDaily) {
    const ServerProcess server;
    WirePlayer player(server);
    std::set<std::string> seen = *reservedLikenesses(Mode::Shape, today());
    // Skipping all leads to par 2, which has so few shapes that chance would repeat some of twenty.
    for (int dealt = 0; dealt < 24; ++dealt) {
        ASSERT_EQ(player.play("next").verdict(), "200");
        EXPECT_TRUE(seen.insert(decodeGoal(player.state["puzzle"])->likeness()).second) << dealt;
    }
    EXPECT_EQ(player.state["puzzle"]["par"], 2);
}

TEST(DealPools, OutliveADealThatThrowsAndDealAheadAgain) {
    const std::thread::id asker = std::this_thread::get_id();
    std::atomic<int> dealtAhead = 0;
    server::DealPool pool([&](const FreshRequest& request, const std::stop_token& stop) {
        if (std::this_thread::get_id() != asker && ++dealtAhead == 1) {
            throw std::logic_error("a fault in the generator");
        }
        return server::dealInSecret(request, stop);
    });
    const FreshRequest request{.mode = Mode::Colour, .par = 2, .today = today()};
    EXPECT_TRUE(eventually([&] { return pool.take(request, {}).par == 2 && dealtAhead > 1; }));
}

TEST(RankedDeals, AHundredAndFiftyPlayersDealAtOnce) {
    const ServerProcess server;
    std::vector<std::string> requests;
    while (requests.size() < 150) {
        const WirePlayer player(server);
        requests.push_back(player.signedRequest(
            "/v1/run", player.bodyOf({{"revision", 0}, {"move", "next"}, {"mode", "shape"}})));
    }
    EXPECT_THAT(sendTogether(server, requests), testing::ElementsAre(testing::Pair("200", 150)));
}

} // namespace
} // namespace orime::test
