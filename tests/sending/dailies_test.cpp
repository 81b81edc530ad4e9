// The server comes to hold the profile's history, whatever befalls either.
#include <QDir>

#include "app/player/storage/schema.h"
#include "sync/client/cache_files.h"
#include "sync/protocol/constants.h"
#include "tests/sending/sending.h"
#include "tests/sync/support/wire_player.h"

namespace orime::test {
namespace {

using std::chrono::days;
using testing::ElementsAre;
using testing::HasSubstr;

TEST_F(Sending, AJoinSendsThirtyDaysAndAStartThenMakesTwoRequests) {
    winDaily(today() - days(32), Mode::Shape);
    for (Date date = today() - days(29); date <= today(); date += days(1)) {
        winDaily(date, Mode::Shape);
        winDaily(date, Mode::Colour);
    }
    EXPECT_TRUE(account().keys.empty());
    ASSERT_EQ(join(), "");
    ASSERT_TRUE(confirms());
    EXPECT_EQ(onServer(), counted().substr(counted().find('\n') + 1));
    EXPECT_EQ(std::ranges::count(requests(), "POST /v1/logs"), 60);

    restart();
    EXPECT_FALSE(outbox().isConfirmed());
    ASSERT_TRUE(confirms());
    EXPECT_THAT(requests(), ElementsAre("GET /v1/server", "GET /v1/run"));
}

TEST_F(Sending, AWinSendsThatLogAloneAndOtherPuzzlesSendNothing) {
    winDaily(today(), Mode::Shape);
    ASSERT_EQ(join(), "");
    ASSERT_TRUE(confirms());
    requests();
    win(player->profile(), shape("W4 S4"));
    EXPECT_TRUE(outbox().isConfirmed());
    winDaily(today(), Mode::Colour);
    EXPECT_FALSE(outbox().isConfirmed());
    ASSERT_TRUE(confirms());
    EXPECT_THAT(requests(),
                ElementsAre("GET /v1/server", "GET /v1/run", "POST /v1/logs", "POST /v1/sessions"));
    EXPECT_EQ(onServer(), counted());
}

/// A server that has gone back to before a win. Each test ends with that win on it again.
class LostWin : public Sending {
protected:
    void SetUp() override {
        winDaily(today() - days(2), Mode::Shape);
        ASSERT_EQ(join(), "");
        ASSERT_TRUE(confirms());
        const QString backup = backUpServer();
        winDaily(today() - days(1), Mode::Shape);
        ASSERT_TRUE(confirms());
        restoreServer(backup);
        ASSERT_NE(onServer(), counted());
    }

    void TearDown() override {
        EXPECT_TRUE(eventually([&] { return onServer() == counted(); }));
        EXPECT_TRUE(confirms());
        EXPECT_EQ(players(), "1");
    }
};

TEST_F(LostWin, IsSentAgainAtAStart) {
    restart();
    ASSERT_TRUE(confirms());
    EXPECT_EQ(onServer(), counted());
}

TEST_F(LostWin, IsSentAgainWithTheNextWin) {
    winDaily(today(), Mode::Colour);
    ASSERT_TRUE(confirms());
    EXPECT_EQ(onServer(), counted());
}

TEST_F(LostWin, IsSentAgainOnceRankedPlayMeetsTheServer) {
    client().joined()->ranked.refresh();
    EXPECT_TRUE(eventually([&] { return client().joined()->ranked.isSettled(); }));
}

TEST_F(Sending, AServerThatGoesBackBeforeGivingAReceiptGetsTheLogAgain) {
    ASSERT_EQ(join(), "");
    ASSERT_TRUE(confirms());
    const QString backup = backUpServer();
    answer("POST /v1/sessions", Gateway::page(502));
    winDaily(today(), Mode::Shape);
    ASSERT_THAT(tryNow(), HasSubstr("502"));
    ASSERT_EQ(onServer(), counted());
    restoreServer(backup);
    gateway.setRule({});
    ASSERT_TRUE(confirms());
    EXPECT_EQ(onServer(), counted());
}

TEST_F(Sending, ADaysFirstWinGoesFirstSoALaterHintDoesNotCount) {
    Date date = today();
    std::optional<Moves> longer;
    while (!(longer = longerLog(date, Mode::Colour))) {
        date -= std::chrono::days(1);
    }
    ASSERT_EQ(join(), "");
    ASSERT_TRUE(confirms());
    const QString backup = backUpServer();
    winDaily(date, Mode::Colour, *longer);
    winDaily(date, Mode::Colour);
    ASSERT_TRUE(confirms());
    restoreServer(backup);
    requests();
    winDaily(date, Mode::Colour, winningLog(date, Mode::Colour, 2));
    ASSERT_TRUE(confirms());

    std::vector<Moves> sent;
    for (const Gateway::Asked& asked : gateway.takeSeen()) {
        if (asked.line == "POST /v1/logs") {
            sent.push_back(protocol::LogRequest::parse(asked.body).moves);
        }
    }
    EXPECT_THAT(sent,
                ElementsAre(*longer, winningLog(date, Mode::Colour), winningLog(date, Mode::Colour, 2)));
    EXPECT_EQ(onServer(), counted());
}

TEST_F(Sending, AProxysErrorPageIsNoVerdict) {
    ASSERT_EQ(join(), "");
    winDaily(today(), Mode::Shape);
    for (const int status : {200, 400, 401, 404, 410, 413, 422}) {
        answer("POST /v1/logs", Gateway::page(status));
        EXPECT_THAT(tryNow(), HasSubstr("(HTTP " + std::to_string(status) + ")"));
        EXPECT_EQ(outbox().waiting(), 1);
        EXPECT_FALSE(outbox().isConfirmed());
        EXPECT_FALSE(client().joined()->isForgotten);
        EXPECT_TRUE(outbox().refused().empty());
    }
    gateway.setRule({});
    EXPECT_EQ(tryNow(), "");
    EXPECT_EQ(onServer(), counted());
}

TEST_F(Sending, ANewerServersRefusalIsFinalAndIsNotAskedForAgain) {
    ASSERT_EQ(join(), "");
    answer("POST /v1/logs",
           {422, {}, R"({"status": 422, "code": "closed", "detail": "the season is over"})"});
    winDaily(today(), Mode::Shape);
    ASSERT_TRUE(confirms());
    EXPECT_EQ(outbox().refused().at(0).reason, "The server says: the season is over");
    outbox().dismissRefused();
    restart();
    ASSERT_TRUE(confirms());
    EXPECT_TRUE(outbox().refused().empty());
}

TEST_F(Sending, NoLogBlocksAnotherHoweverItFails) {
    for (const Http& failure : {Http{}, Gateway::page(413), Gateway::page(504)}) {
        const Date stuck = today() - days(1);
        gateway.setRule([&](const Gateway::Asked& asked) {
            return asked.body.find(toString(stuck)) == std::string::npos ? gateway.forward(asked) : failure;
        });
        winDaily(stuck, Mode::Shape);
        winDaily(today(), Mode::Shape);
        ASSERT_EQ(join(), "");
        EXPECT_TRUE(eventually([&] { return onServer().starts_with(toString(today())); })) << failure.status;
        EXPECT_FALSE(outbox().isConfirmed());
        ASSERT_EQ(leave(), "");
    }
}

TEST_F(Sending, AStuckFirstWinIsNotSpoiledByALaterOneWithHints) {
    ASSERT_EQ(join(), "");
    gateway.setRule([&](const Gateway::Asked& asked) {
        const bool isFirst = asked.line == "POST /v1/logs" && asked.body.find("hint") == std::string::npos;
        return isFirst ? Gateway::page(500) : gateway.forward(asked);
    });
    winDaily(today(), Mode::Shape);
    winDaily(today(), Mode::Shape, winningLog(today(), Mode::Shape, 1));
    EXPECT_NE(tryNow(), "");
    gateway.setRule({});
    EXPECT_EQ(tryNow(), "");
    EXPECT_EQ(onServer(), counted());
}

TEST_F(Sending, AReconnectSendsWhatWaitsWithoutTheBackoff) {
    ASSERT_EQ(join(), "");
    gateway.setRule([](const Gateway::Asked&) { return Http{503, {{"retry-after", "3600"}}, ""}; });
    winDaily(today(), Mode::Shape);
    ASSERT_NE(tryNow(), "");
    gateway.setRule({});
    client().joined()->ranked.refresh();
    ASSERT_TRUE(confirms());
    EXPECT_EQ(onServer(), counted());
}

TEST_F(Sending, ACacheInFrontOfTheRankingsMakesNothingBeSentAgain) {
    winDaily(today(), Mode::Shape);
    ASSERT_EQ(join(), "");
    ASSERT_TRUE(confirms());
    const std::string path = protocol::dailyRankingPath(today(), Mode::Shape);
    answer("GET " + path, Wire(server).get(path));
    requests();
    bool isFetched = false;
    client().joined()->rankings.fetch(
        path, &context, [&](const auto& copy, const QString&) { isFetched = copy.has_value(); });
    ASSERT_TRUE(eventually([&] { return isFetched; }));
    EXPECT_THAT(requests(), ElementsAre("GET " + path, "GET /v1/run", "GET " + path));
}

TEST_F(Sending, ALogIsStoredUntilItHasBeenSent) {
    ASSERT_EQ(join(), "");
    winDaily(today(), Mode::Shape);
    EXPECT_EQ(inProfile("SELECT count(*) FROM unsent_logs"), 1);
    restart();
    ASSERT_TRUE(confirms());
    EXPECT_EQ(inProfile("SELECT count(*) FROM unsent_logs"), 0);
}

TEST_F(Sending, WhatTheFirstReleaseLeftIsReadAndSetRight) {
    winDaily(today() - days(2), Mode::Shape);
    player.reset();
    // A database of that release, with this win in it.
    ASSERT_TRUE(QFile::rename(folder() + "/profile.db", scratch.filePath("present.db")));
    {
        Database released(folder() + "/profile.db");
        migrate(released, migrations().first(1));
        released.run("ATTACH ? AS present", {scratch.filePath("present.db")});
        released.run(
            "INSERT INTO wins SELECT id, origin, mode, daily, puzzle, likeness, begun, won, log, folds, "
            "hints, par, counted FROM present.wins");
    }
    const auto key = protocol::SigningKey::generate();
    const WirePlayer member(server, key);
    const client::Address address = client::Address::parse(gateway.address());
    const auto put = [&](const QString& name, const std::string& bytes) {
        ASSERT_TRUE(client::savePrivately(inSync(name), QByteArray::fromStdString(bytes)));
    };
    const auto logName = [](Date date, const char* ending) {
        return QString("outbox/%1-0000-0123456789abcdef01234567.%2")
            .arg(QString::fromStdString(toString(date)), ending);
    };
    put("keys/" + client::nameFor(address.origin().toUtf8()) + ".json",
        nlohmann::json{{"version", 1}, {"origin", address.origin().toStdString()}, {"seed", key.seed()}}
            .dump());
    put("membership.json",
        nlohmann::json{{"version", 1},
                       {"address", address.toString().toStdString()},
                       {"player", member.id},
                       {"alias", member.alias},
                       {"credential", member.cookie.substr(protocol::kCookiePrefix.size())}}
            .dump());
    const protocol::LogRequest ofAnotherPlayer{"0123", today(), Mode::Colour,
                                               winningLog(today(), Mode::Colour)};
    put(logName(today(), "log-v1"), ofAnotherPlayer.encode());
    put(logName(today() - days(1), "log-v1"),
        R"({"player": "p", "date": "2026-01-01", "mode": "new", "moves": []})");
    put(logName(today() - days(2), "refused-v1"), Gateway::page(400).body);
    put(logName(today() - days(40), "refused-v1"),
        R"({"status": 422, "code": "date-too-old", "detail": "old"})");

    restart();
    ASSERT_TRUE(confirms());
    EXPECT_THAT(told, testing::AllOf(HasSubstr("1 file"),
                                     HasSubstr(logName(today() - days(1), "log-v1").toStdString())));
    EXPECT_EQ(server.sql("SELECT mode FROM daily_results WHERE player = '" +
                         QString::fromStdString(member.id) + "' ORDER BY day"),
              "shape\ncolour");
    ASSERT_EQ(outbox().refused().size(), 1U);
    EXPECT_EQ(outbox().refused()[0].date, today() - days(40));
    EXPECT_EQ(QDir(inSync("outbox")).entryList(QDir::Files).size(), 1);
    EXPECT_EQ(client().formerOrigin(server.address()), address.origin());
}

} // namespace
} // namespace orime::test
