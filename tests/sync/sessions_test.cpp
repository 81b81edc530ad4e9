#include <boost/algorithm/string/erase.hpp>
#include <gmock/gmock.h>

#include "tests/sync/support/wire_player.h"

namespace orime::test {
namespace {

using testing::HasSubstr;
using testing::MatchesRegex;
using testing::Not;

TEST(Sessions, AKnownKeyIsTheSamePlayerAndItsNewestEightCredentialsHold) {
    const ServerProcess server;
    WirePlayer player(server);
    EXPECT_THAT(player.alias, MatchesRegex("[A-Z][a-z]+ [A-Z][a-z]+ [0-9]+"));
    std::vector<std::string> cookies{player.cookie};
    for (int again = 0; again < 8; ++again) {
        const Http answer =
            again % 2 == 0 ? player.openSession() : player.openSession({{"player", player.id}});
        ASSERT_EQ(answer.verdict(), "200");
        EXPECT_EQ(answer.json(), nlohmann::json({{"player", player.id}, {"alias", player.alias}}));
        EXPECT_THAT(answer.headers.at("set-cookie"),
                    MatchesRegex("orime_session=[0-9a-f]{64}; Path=/; HttpOnly; Secure; SameSite=Strict"));
        cookies.push_back(player.cookie);
    }
    for (const std::string& cookie : cookies) {
        player.cookie = cookie;
        EXPECT_EQ(player.get("/v1/run").verdict(), cookie == cookies[0] ? "401 bad-credential" : "200");
    }
    player.key = protocol::SigningKey::generate();
    EXPECT_EQ(player.openSession().verdict(), "201");
}

TEST(Sessions, ARenewalCreatesNothingAndTakesOverNobody) {
    const ServerProcess server;
    WirePlayer player(server);
    const WirePlayer other(server);
    const std::string before = server.everything();
    EXPECT_EQ(player.openSession({{"player", other.id}}).verdict(), "401 bad-signature");
    const std::string join = nlohmann::json{{"public_key", other.key.publicKey()}}.dump();
    EXPECT_EQ(player.wire.exchange(player.signedRequest("/v1/sessions", join)).verdict(),
              "401 bad-signature");
    EXPECT_EQ(player.post("/v1/sessions", {{"public_key", "c2hvcnQ="}}).verdict(), "400 malformed");
    player.key = protocol::SigningKey::generate();
    EXPECT_EQ(player.openSession({{"player", "x' OR '1'='1"}}).verdict(), "410 unknown-player");
    EXPECT_EQ(server.everything(), before);
}

TEST(Sessions, AChangedByteOrAnothersSignatureOrCookieIsRefused) {
    const ServerProcess server;
    WirePlayer player(server);
    WirePlayer other(server);
    const std::string path = "/v1/logs";
    const std::string body =
        player.bodyOf(WirePlayer::logOf(today(), Mode::Colour, winningLog(today(), Mode::Colour)));
    const std::string signature = player.key.sign(path, body);
    const auto verdict = [&](const std::string& sent, const std::string& cookie, const std::string& proof) {
        return player.wire.exchange(requestOf(path, sent, {{"Cookie", cookie}, {"Orime-Signature", proof}}))
            .verdict();
    };
    const std::string before = server.everything();
    for (std::size_t at = 0; at < body.size(); ++at) {
        std::string changed = body;
        changed[at] ^= 1;
        ASSERT_EQ(verdict(changed, player.cookie, signature), "401 bad-signature") << changed;
    }
    EXPECT_EQ(verdict(body, player.cookie, other.key.sign(path, body)), "401 bad-signature");
    EXPECT_EQ(verdict(body, player.cookie, player.key.sign("/v1/forget", body)), "401 bad-signature");
    EXPECT_EQ(verdict(body, player.cookie, ""), "401 bad-signature");
    EXPECT_EQ(verdict(body, other.cookie, signature), "401 bad-signature");
    EXPECT_EQ(verdict(body, other.cookie, other.key.sign(path, body)), "401 bad-credential");
    EXPECT_EQ(verdict(body, "", signature), "401 bad-credential");
    EXPECT_EQ(other.post("/v1/forget", {{"player", player.id}}).verdict(), "401 bad-credential");
    EXPECT_EQ(other.post("/v1/run", {{"player", player.id}, {"revision", 0}, {"move", "undo"}}).verdict(),
              "401 bad-credential");
    EXPECT_EQ(server.everything(), before);
    EXPECT_EQ(verdict(body, player.cookie, signature), "201");
}

TEST(Sessions, NoFileHoldsACredentialOrAnAddressAndTheLogHoldsNothingSent) {
    ServerProcess server({"--verbose"});
    WirePlayer player(server);
    const std::string body =
        player.bodyOf(WirePlayer::logOf(today(), Mode::Colour, winningLog(today(), Mode::Colour)));
    ASSERT_EQ(player.wire.exchange(player.signedRequest("/v1/logs", body)).verdict(), "201");
    player.get("/nowhere?" + player.cookie);
    player.get("/healthz?" + player.cookie);
    const std::string credential = player.cookie.substr(player.cookie.find('=') + 1);

    // The log does say where the database is.
    const std::string stored =
        boost::erase_all_copy(server.storedBytes(), server::describe(server.database().location()));
    ASSERT_NE(stored.find(player.alias), std::string::npos);
    for (const std::string& secret :
         {credential, QByteArray::fromHex(credential.c_str()).toStdString(), std::string("127.0.0.1")}) {
        EXPECT_EQ(stored.find(secret), std::string::npos);
    }
    ASSERT_THAT(server.log(), HasSubstr("POST /v1/logs 201"));
    for (const std::string& sent : {player.id, player.key.publicKey(), player.key.sign("/v1/logs", body)}) {
        EXPECT_THAT(server.log(), Not(HasSubstr(sent)));
    }
}

class JoinCodes : public testing::Test {
protected:
    std::string join(nlohmann::json fields) {
        return wire.exchange(joinRequest(key, std::move(fields))).verdict();
    }

    ServerProcess server{{"--join-code", "Grüne Wiese", "--verbose"}};
    Wire wire{server};
    protocol::SigningKey key = protocol::SigningKey::generate();
};

TEST_F(JoinCodes, AreAskedOfANewPlayerAndOfNobodyElse) {
    EXPECT_EQ(wire.get("/v1/server").json()["needs_join_code"], true);
    const std::string before = server.everything();
    EXPECT_EQ(join({}), "403 bad-join-code");
    for (const char* wrong : {"", "Grüne", "Grune Wiese"}) {
        EXPECT_EQ(join({{"join_code", wrong}}), "403 bad-join-code");
    }
    EXPECT_EQ(server.everything(), before);
    EXPECT_EQ(join({{"join_code", " GRU\u0308NE\u00a0 wiese\n"}}), "201");
    EXPECT_EQ(join({}), "200");

    ASSERT_EQ(server.command({"remove", server.sql("SELECT alias FROM players").c_str()}).exitCode, 0);
    EXPECT_EQ(join({}), "403 bad-join-code");
    EXPECT_THAT(server.log() + server.everything() + wire.get("/").body, Not(HasSubstr("Wiese")));
}

TEST_F(JoinCodes, AfterTooManyWrongOnesTheRightOneIsRefusedToo) {
    int guesses = 0;
    while (guesses < 400 && join({{"join_code", std::to_string(guesses)}}) == "403 bad-join-code") {
        ++guesses;
    }
    EXPECT_THAT(guesses, testing::AllOf(testing::Ge(200), testing::Lt(400)));
    EXPECT_EQ(join({{"join_code", "Grüne Wiese"}}), "429 rate-limited");
}

TEST(Sessions, ForgettingLeavesNoTrace) {
    ServerProcess server;
    WirePlayer stays(server);
    stays.sendLog(today(), Mode::Colour, winningLog(today(), Mode::Colour, 1));
    const std::string before = server.everythingOfPlayers();

    WirePlayer player(server);
    ASSERT_EQ(player.sendLog(today(), Mode::Colour, winningLog(today(), Mode::Colour)).verdict(), "201");
    player.play("next", Mode::Colour);
    player.winRanked();
    ASSERT_EQ(player.state["points"], 60);
    ASSERT_EQ(player.post("/v1/groups", {{"name", "Dovecote"}, {"nickname", "Quillon"}}).verdict(), "201");
    EXPECT_EQ(player.post("/v1/forget").verdict(), "204");

    EXPECT_EQ(server.everythingOfPlayers(), before);
    EXPECT_EQ(player.post("/v1/forget").verdict(), "401 bad-credential");
    EXPECT_EQ(player.openSession({{"player", player.id}}).verdict(), "410 unknown-player");
    ASSERT_EQ(server.stop(), 0);
    if (testedEngine() == Engine::Sqlite) { // PostgreSQL keeps dead rows until it vacuums
        for (const std::string& own : {player.id, std::string("Dovecote"), std::string("Quillon")}) {
            EXPECT_EQ(server.storedBytes().find(own), std::string::npos) << own;
        }
    }
}

} // namespace
} // namespace orime::test
