#include "sync/server/rules/ranked.h"

#include <deque>

#include <gmock/gmock.h>

#include "game/last_fold.h"
#include "game/rating.h"
#include "generator/modes/registry.h"
#include "geometry/notation.h"
#include "sync/protocol/ranking.h"
#include "tests/sync/support/wire_player.h"

namespace orime::test {
namespace {

using nlohmann::json;
using testing::ElementsAre;
using testing::IsSubsetOf;
using testing::Pair;

std::vector<std::string> keysOf(const json& object) {
    std::vector<std::string> keys;
    for (const auto& item : object.items()) {
        keys.push_back(item.key());
    }
    return keys;
}

class Ranked : public testing::TestWithParam<Mode> {
protected:
    json points(const char* period) {
        return player.get("/v1/rankings/points/" + std::string(nameOf(mode)) + "?period=" + period).json();
    }

    std::map<std::string, int> sendFiftyOf(const std::string& move) {
        const json fields{{"revision", player.state["revision"]}, {"move", move}, {"mode", nameOf(mode)}};
        std::map<std::string, int> verdicts = player.postFifty(server, "/v1/run", fields);
        player.state = player.get("/v1/run").json();
        return verdicts;
    }

    ServerProcess server;
    WirePlayer player{server};
    Mode mode = GetParam();
};

INSTANTIATE_TEST_SUITE_P(Modes, Ranked, testing::ValuesIn(kModes),
                         [](const auto& test) { return std::string(nameOf(test.param)); });

TEST_P(Ranked, TheLastFoldCountsOnceAndStaysUntilTheNextDeal) {
    player.play("next", mode);
    player.play("hint");
    player.play("last");
    EXPECT_NE(player.state["hint"], nullptr);
    const json last = player.state["last"];
    const GoalPtr goal = decodeGoal(player.state["puzzle"]);
    Folds solution = parseFolds(server.sql("SELECT solution FROM runs"));
    EXPECT_EQ(last, encodeLastFold(*goal, solution));

    player.play(toString(solution.front()));
    player.play("last");
    server.kill();
    server.start();
    player.state = Wire(server).exchange(requestOf("/v1/run", {}, {{"Cookie", player.cookie}})).json();
    EXPECT_EQ(player.state["last"], last);
    EXPECT_EQ(player.state["hints"], 2);
    EXPECT_EQ(server.audit().exitCode, 0);
}

TEST_P(Ranked, AHintToUndoNamesTheNextFoldAndANewDealForgetsTheLast) {
    player.play("next", mode);
    player.play("last");
    player.play("next", mode);
    EXPECT_EQ(player.state["last"], nullptr);

    PositionPtr position = decodeGoal(player.state["puzzle"])->start();
    for (int folds = 0; folds < 4 && !legalFolds(*position).empty(); ++folds) {
        const Fold wasteful = legalFolds(*position).back();
        position = position->after(wasteful);
        ASSERT_EQ(player.play(toString(wasteful)).status, 200);
    }
    player.play("hint");
    const json hint = player.get("/v1/run").json()["hint"];
    for (int undone = 0; undone < hint.at("undo"); ++undone) {
        player.play("undo");
    }
    EXPECT_EQ(player.play(hint.at("then")).status, 200);
}

TEST_P(Ranked, FiftyCopiesOfOneMoveCountOnce) {
    const auto once = ElementsAre(Pair("200", 1), Pair("409 stale-revision", 49));
    EXPECT_THAT(sendFiftyOf("next"), once);
    EXPECT_EQ(player.state["dealt_today"][std::string(nameOf(mode))], 1);
    const Folds solution = player.solution();
    ASSERT_EQ(solution.size(), 2U);
    player.play(toString(solution[0]));

    EXPECT_THAT(sendFiftyOf(toString(solution[1])), once);
    EXPECT_EQ(player.state["revision"], 3);
    EXPECT_EQ(player.state["stars"], 3);
    EXPECT_EQ(player.state["points"], 60);
    for (const char* period : {"week", "all"}) {
        EXPECT_EQ(points(period)["entries"],
                  json::array({{{"rank", 1}, {"alias", player.alias}, {"points", 60}}}));
    }
    const RatedPair won = afterPuzzle({{}, startingBand(2)}, 1);
    EXPECT_EQ(player.state["ratings"][std::string(nameOf(mode))]["rating"], won.player.rounded());
    EXPECT_EQ(server.sql("SELECT games FROM ratings UNION ALL SELECT games FROM bands"), "1\n1");
}

TEST_P(Ranked, FiftyCopiesOfASkipCountOnce) {
    player.play("next", mode);
    EXPECT_THAT(sendFiftyOf("next"), ElementsAre(Pair("200", 1), Pair("409 stale-revision", 49)));
    EXPECT_EQ(player.state["ratings"][std::string(nameOf(mode))]["rating"],
              afterPuzzle({{}, startingBand(2)}, kGivenUp).player.rounded());
    EXPECT_EQ(server.sql("SELECT games FROM ratings UNION ALL SELECT games FROM bands"), "1\n1");
}

TEST_P(Ranked, OfDifferentMovesAtOneRevisionTheOneThatWasAnsweredIsKept) {
    player.play("next", mode);
    const Folds firsts = legalFolds(*decodeGoal(player.state["puzzle"])->start());
    std::deque<Wire> wires;
    while (wires.size() < 12) {
        wires.emplace_back(server);
    }
    for (std::size_t index = 0; index < wires.size(); ++index) {
        const json fields{{"revision", 1}, {"move", toString(firsts[index % firsts.size()])}};
        wires[index].send(player.signedRequest("/v1/run", player.bodyOf(fields)));
    }
    std::vector<json> made;
    for (Wire& wire : wires) {
        if (const Http answer = wire.receive(); answer.status != 409) {
            made.push_back(answer.json());
        }
    }
    EXPECT_THAT(made, ElementsAre(player.get("/v1/run").json()));
}

TEST_P(Ranked, AStaleOrIllegalMoveChangesNothing) {
    EXPECT_EQ(player.get("/v1/run").json(), json::parse(R"({"revision": 0, "points": 0, "puzzle": null,
        "dealt_today": {"shape": 0, "colour": 0, "tone": 0, "cut": 0},
        "ratings": {"shape": {"rating": 1500, "deviation": 350, "games": 0},
                    "colour": {"rating": 1500, "deviation": 350, "games": 0},
                    "tone": {"rating": 1500, "deviation": 350, "games": 0},
                    "cut": {"rating": 1500, "deviation": 350, "games": 0}}})"));
    EXPECT_EQ(player.play("undo").verdict(), "422 illegal-move");
    player.play("next", mode);
    const std::string before = server.everything();
    EXPECT_EQ(player.play("W40").verdict(), "422 illegal-move");
    for (const int revision : {0, 2}) {
        for (const char* move : {"undo", "reset", "hint", "next", "W40"}) {
            const Http stale =
                player.post("/v1/run", {{"revision", revision}, {"move", move}, {"mode", "shape"}});
            EXPECT_EQ(stale.verdict(), "409 stale-revision");
            EXPECT_EQ(stale.json()["state"], player.state);
        }
    }
    EXPECT_EQ(server.everything(), before);
    player.winRanked();
    EXPECT_EQ(player.play("undo").verdict(), "422 illegal-move");
}

TEST_P(Ranked, TheServerGivesAndCountsHints) {
    player.play("next", mode);
    player.play("hint");
    const std::string first = player.state["hint"]["fold"];
    player.play("hint");
    EXPECT_EQ(player.state["hints"], 1);
    EXPECT_EQ(player.get("/v1/run").json()["hint"]["fold"], first);
    player.play(first);
    EXPECT_EQ(player.state["hint"], nullptr);
    player.play("reset");
    EXPECT_EQ(player.state["folds"], "");
    for (int fold = 0; fold < 2; ++fold) {
        player.play("hint");
        player.play(player.state["hint"]["fold"]);
    }
    EXPECT_EQ(player.state["hints"], 3);
    EXPECT_EQ(player.state["stars"], 1);
    EXPECT_EQ(player.state["points"], 20);
}

TEST_P(Ranked, FivePuzzlesADayScoreAndSkippingUsesOneUp) {
    std::vector<int> pars;
    for (int dealt = 0; dealt < 6; ++dealt) {
        ASSERT_EQ(player.play("next", mode).verdict(), "200");
        pars.push_back(player.state["puzzle"]["par"]);
        EXPECT_EQ(player.state["scores"], dealt < 5);
        if (dealt != 1) {
            player.winRanked();
            EXPECT_EQ(player.state["stars"], 3);
        }
    }
    // Four clean wins and a skip lead to a rating that is nearest to the band of par 4.
    EXPECT_THAT(pars, ElementsAre(2, 3, 3, 4, 5, 4));
    EXPECT_EQ(player.state["points"], 30 * (2 + 3 + 4 + 5));

    WirePlayer other(server);
    other.play("next", mode);
    other.winRanked();
    const auto ranking =
        protocol::Ranking::parse(other.get(pointsRankingPath(mode, protocol::Period::Week)).body);
    EXPECT_EQ(ranking.players, 2);
    EXPECT_EQ(ranking.you, (protocol::Entry{.rank = 2, .alias = other.alias, .points = 60}));
    EXPECT_EQ(server.audit().exitCode, 0);
}

TEST_P(Ranked, HintsAsideNoAnswerDependsOnTheDealtSolution) {
    player.play("next", mode);
    player.play("next", mode);
    const Folds own = player.solution();
    const auto transcript = [&] {
        json answers = json::array();
        server.sql("UPDATE runs SET revision = 2, folds = '', tries = 0");
        player.state = answers.emplace_back(player.get("/v1/run").json());
        for (const std::string& move :
             {toString(own[0]), toString(own[1]), std::string("W40"), std::string("undo")}) {
            answers.push_back(player.play(move).json());
        }
        answers.push_back(player.post("/v1/run", {{"revision", 0}, {"move", "reset"}}).json());
        return answers;
    };
    json dealt = player.state;
    dealt.erase("skipped"); // of the puzzle before
    const json answers = transcript();
    EXPECT_EQ(answers[0], dealt);
    server.sql("UPDATE runs SET solution = 'N1 N2 N3'");
    EXPECT_EQ(transcript(), answers);

    EXPECT_THAT(keysOf(dealt),
                IsSubsetOf({"revision", "points", "dealt_today", "puzzle", "scores", "folds", "hints", "hint",
                            "last", "solved", "percent", "lines", "tries", "ratings"}));
    EXPECT_EQ(dealt["last"], nullptr);
    EXPECT_THAT(keysOf(dealt["puzzle"]), IsSubsetOf({"mode", "par", "sheet", "target", "front"}));
    // Decoding keeps only the region or the colours, so whatever survives it says nothing of the folds.
    json bare = decodeGoal(dealt["puzzle"])->encode();
    bare["par"] = 3;
    EXPECT_EQ(dealt["puzzle"], bare);
}

TEST_P(Ranked, AnAnsweredMoveOutlivesAKill) {
    player.play("next", mode);
    player.winRanked();
    const QString address = server.address();
    server.kill();
    server.start();
    EXPECT_EQ(server.address(), address);
    EXPECT_EQ(WirePlayer(server, player.key).get("/v1/run").json(), player.state);
}

TEST(RankedDays, TheWeekIsFixedAtTheDealAndTheCountTurnsWithTheDay) {
    const TestDatabase database;
    server::Store store(database.location());
    store.migrate();
    server::DealPool pool;
    const server::Player player{"id", "key", "alias"};
    store.write({"key"}, [&] { store.addPlayer(player); });
    const Date sunday = parseDate("2027-01-03");
    const Date monday = parseDate("2027-01-04");
    protocol::RunState state;
    const auto play = [&](const protocol::RunMove& move, Date date) {
        const auto change = std::get<server::Change>(playRanked(
            store, pool, player, store.runOf(player, date), {"id", state.revision, move}, date, {}));
        store.write({change.publicKey}, [&] { state = protocol::RunState::parse(change.apply(store).body); });
    };
    play(protocol::Next{Mode::Colour}, sunday);
    for (const Fold fold : solutionOf(state.puzzle->goal)) {
        play(Move::folding(fold), monday);
    }
    EXPECT_EQ(store.pointsRanking(Mode::Colour, parseDate("2026-12-28"), {1}).entries.at(0).points, 60);
    EXPECT_EQ(store.pointsRanking(Mode::Colour, monday, {1}).players, 0);
    play(protocol::Next{Mode::Colour}, monday);
    EXPECT_EQ(state.dealtToday[Mode::Colour], 1);
    EXPECT_EQ(state.puzzle->par, 2);
}

} // namespace
} // namespace orime::test
