// Servers that are older or newer than the game, made by rewriting the real one's answers.
#include "tests/sending/sending.h"

namespace orime::test {
namespace {

using nlohmann::json;

class OtherVersion : public Sending {
protected:
    /// Changes the body of every answer to that path.
    void rewrite(const std::string& path, const std::function<void(json&)>& change) {
        gateway.setRule([this, path, change](const Gateway::Asked& asked) {
            Http http = gateway.forward(asked);
            if (asked.line.ends_with(path)) {
                json body = http.json();
                change(body);
                http.body = body.dump();
            }
            return http;
        });
    }

    void offer(const json& modes) {
        answer("GET /v1/server",
               {200, {}, json{{"name", "Club"}, {"modes", modes}, {"features", {"new"}}}.dump()});
    }

    const protocol::ServerInfo& offered() { return client().joined()->link.membership().server; }

    /// With no move, it only asks.
    protocol::RunState ranked(const std::optional<protocol::RunMove>& move = {}) {
        client::RankedConnection& connection = client().joined()->ranked;
        move ? connection.send(*move) : connection.refresh();
        EXPECT_TRUE(eventually([&] { return connection.isSettled(); })) << connection.trouble().toStdString();
        return connection.state().value();
    }
};

TEST_F(OtherVersion, WhatAServerOffersIsKnownAtTheJoinAndRemembered) {
    offer({"colour", "new"});
    ASSERT_EQ(join(), "");
    const protocol::ServerInfo expected{"Club", {Mode::Colour}, {"new"}};
    EXPECT_EQ(offered(), expected);

    answer("GET /v1/server", Gateway::page(404));
    restart();
    ASSERT_TRUE(confirms());
    EXPECT_EQ(offered(), expected);
}

TEST_F(OtherVersion, AServerThatDoesNotSayWhatItOffersIsNotJoined) {
    answer("GET /v1/server", {404, {}, R"({"status": 404, "code": "not-found", "detail": "no such route"})"});
    EXPECT_EQ(join(), "The server says: no such route");
    EXPECT_EQ(players(), "0");
}

TEST_F(OtherVersion, ALogIsKeptUntilTheServerHasItsMode) {
    offer(json::array({"shape"}));
    ASSERT_EQ(join(), "");
    winDaily(today() - std::chrono::days(40), Mode::Colour);
    winDaily(today(), Mode::Colour);
    winDaily(today(), Mode::Shape);
    restart();
    ASSERT_TRUE(confirms());
    EXPECT_EQ(outbox().held(), 1);
    EXPECT_EQ(server.sql("SELECT mode FROM daily_results"), "shape");

    offer({"shape", "colour"});
    restart();
    ASSERT_TRUE(confirms());
    EXPECT_EQ(outbox().held(), 0);
    EXPECT_EQ(server.sql("SELECT mode FROM daily_results ORDER BY mode"), "colour\nshape");
    EXPECT_TRUE(outbox().refused().empty());
}

TEST_F(OtherVersion, CutResultsWaitWhileTheServerLacksCutAndAreSentOnceItHasIt) {
    offer({"shape", "colour", "tone"});
    winDaily(today() - std::chrono::days(1), Mode::Cut);
    ASSERT_EQ(join(), "");
    winDaily(today(), Mode::Cut);
    winDaily(today(), Mode::Tone);
    ASSERT_TRUE(confirms());
    EXPECT_EQ(std::ranges::count(requests(), "POST /v1/logs"), 1);
    EXPECT_EQ(server.sql("SELECT mode FROM daily_results"), "tone");
    restart();
    ASSERT_TRUE(confirms());
    EXPECT_EQ(outbox().held(), 2);

    gateway.setRule({}); // the server's own answer has Cut
    EXPECT_EQ(tryNow(), "");
    EXPECT_EQ(outbox().held(), 0);
    EXPECT_EQ(server.sql("SELECT mode FROM daily_results ORDER BY mode"), "cut\ncut\ntone");
    EXPECT_EQ(onServer(), counted());
    EXPECT_TRUE(outbox().refused().empty());
}

TEST_F(OtherVersion, TheOtherModesPlayIfDealtTodayLacksOne) {
    rewrite("/v1/run", [](json& state) { state["dealt_today"].erase("colour"); });
    ASSERT_EQ(join(), "");
    EXPECT_FALSE(ranked().dealtToday.contains(Mode::Colour));
    for (const Fold fold : solutionOf(ranked(protocol::Next{Mode::Shape}).puzzle.value().goal)) {
        ranked(Move::folding(fold));
    }
    EXPECT_EQ(ranked().points, 60);
}

TEST_F(OtherVersion, ARankedPuzzleOfAnUnknownModeAsksForAnUpdateAndAnotherCanBeDealt) {
    rewrite("/v1/run", [](json& state) {
        if (state["revision"] == 1) {
            state["puzzle"] = {{"mode", "new"}, {"par", 2}};
        }
    });
    ASSERT_EQ(join(), "");
    ranked();
    ranked(protocol::Next{Mode::Colour});
    restart();
    EXPECT_TRUE(ranked().needsUpdate);
    EXPECT_TRUE(confirms());

    const protocol::RunState dealt = ranked(protocol::Next{Mode::Shape});
    EXPECT_FALSE(dealt.needsUpdate);
    EXPECT_EQ(dealt.puzzle.value().goal->mode(), Mode::Shape);
}

} // namespace
} // namespace orime::test
