// The server comes to hold what stands at each puzzle of a set, and nothing else.
#include <gmock/gmock.h>

#include "app/player/progress/set_progress.h"
#include "geometry/notation.h"
#include "tests/sending/sending.h"
#include "tests/sync/support/wire_player.h"

namespace orime::test {
namespace {

/// Heron, who plays elsewhere, has given a set to a group that the player is in.
class InASet : public Sending {
protected:
    void SetUp() override {
        ASSERT_EQ(heron.post("/v1/sets", given).status, 201);
        ASSERT_EQ(join(), "");
        enter();
    }

    client::Sets& sets() { return client().joined()->sets; }
    std::string refresh() {
        return troubleOf([&](const auto& done) { sets().refresh(&context, done); });
    }

    void enter() {
        const auto code = protocol::GroupCode::parse(club.at("code").get<std::string>());
        ASSERT_EQ(troubleOf([&](const auto& done) {
                      client().joined()->groups.join(code, "Otter", &context, done);
                  }),
                  "");
        ASSERT_EQ(refresh(), "");
        ASSERT_TRUE(confirms());
    }

    PlayRequest puzzle(int number) { return {puzzles.at(number - 1), SetOrigin{set, number}}; }

    /// Makes a fold and takes it back.
    void tryOnce(int number) {
        play(player->profile(), puzzle(number), toString(puzzles.at(number - 1).solution->front()) + " undo");
    }

    std::string wonAt(int number) {
        return std::to_string(number) + "|1|" + std::to_string(*puzzles.at(number - 1).par) + "|0|0";
    }

    WirePlayer heron{server};
    nlohmann::json club = heron.post("/v1/groups", {{"name", "7b"}, {"nickname", "Heron"}}).json();
    std::vector<Puzzle> puzzles = homework();
    nlohmann::json given = WirePlayer::setOf(club.at("group"), puzzles);
    std::string set = given["set"];
};

TEST_F(InASet, ItPlaysOfflineAfterARestartAndItsLogsFollow) {
    server.kill();
    restart();
    const protocol::SetContents kept = sets().all().at(0).contents;
    EXPECT_EQ(keyOf(*requestFor(kept, 3).value().puzzle.goal), keyOf(*puzzles[2].goal));
    win(player->profile(), puzzle(1));
    tryOnce(2);
    restart();
    EXPECT_NE(tryNow(), "");
    EXPECT_EQ(outbox().waiting(), 2);

    server.start();
    tryNow();
    ASSERT_TRUE(confirms());
    EXPECT_EQ(inSetsOnServer(), wonAt(1) + "\n2|0|0|0|1");
    requests();
    restart();
    ASSERT_TRUE(confirms());
    EXPECT_THAT(requests(), testing::ElementsAre("GET /v1/server", "GET /v1/run"));
}

TEST_F(InASet, ATryIsNotSentAtEveryFoldAndTheFirstWinStands) {
    requests();
    tryOnce(1);
    QCoreApplication::processEvents();
    EXPECT_FALSE(outbox().isBusy());
    tryOnce(1);
    EXPECT_FALSE(outbox().isConfirmed());
    EXPECT_EQ(tryNow(), "");
    EXPECT_EQ(std::ranges::count(requests(), "POST /v1/sets/log"), 1);
    EXPECT_EQ(inSetsOnServer(), "1|0|0|0|2");

    win(player->profile(), puzzle(1));
    win(player->profile(), puzzle(1));
    tryOnce(1);
    tryNow();
    ASSERT_TRUE(confirms());
    EXPECT_EQ(server.sql("SELECT solved, tries - folds FROM set_results"), "1|2");
    EXPECT_EQ(account().membership->receipt.size(), 1U);
}

TEST_F(InASet, AWinOfTheSamePuzzleElsewhereIsNeitherSentNorCounted) {
    win(player->profile(), {puzzles[0], SharedOrigin{}});
    win(player->profile(), {puzzles[1], SetOrigin{protocol::randomSetId(), 2}});
    requests();
    EXPECT_EQ(tryNow(), "");
    EXPECT_EQ(std::ranges::count(requests(), "POST /v1/sets/log"), 0);
    EXPECT_EQ(SetProgress(player->profile()).winsIn(sets().all().at(0).contents), 0);
}

TEST_F(InASet, WatchingTheSolutionShowsEvenWithNoFoldAndStillCostsOnALaterDay) {
    player->profile().attempts().begin(puzzle(1));
    player->profile().attempts().noteSolutionWatched(*puzzles[0].goal);
    goTo(today() + std::chrono::days(3));
    restart();
    ASSERT_TRUE(confirms());
    EXPECT_EQ(inSetsOnServer(), "1|0|0|2|0");
    win(player->profile(), puzzle(1));
    ASSERT_TRUE(confirms());
    EXPECT_EQ(server.sql("SELECT solved, hints FROM set_results"), "1|2");
}

TEST_F(InASet, ALostReplyAndARestoreOfTheServerAreSetRight) {
    const QString backup = backUpServer();
    gateway.setRule([&](const Gateway::Asked& asked) {
        const Http http = gateway.forward(asked);
        return asked.line == "POST /v1/sets/log" ? Gateway::page(200) : http;
    });
    win(player->profile(), puzzle(1));
    tryOnce(2);
    EXPECT_NE(tryNow(), "");
    EXPECT_EQ(outbox().waiting(), 2);
    gateway.setRule({});
    EXPECT_EQ(tryNow(), "");

    restoreServer(backup);
    ASSERT_EQ(inSetsOnServer(), "");
    restart();
    ASSERT_TRUE(confirms());
    EXPECT_EQ(inSetsOnServer(), wonAt(1) + "\n2|0|0|0|1");
}

TEST_F(InASet, AWinWhileARoundIsUnderWayIsSentToo) {
    gateway.setRule([&](const Gateway::Asked& asked) {
        return asked.line == "GET /v1/run" ? std::nullopt : std::optional(gateway.forward(asked));
    });
    outbox().hurry();
    ASSERT_TRUE(eventually([&] { return gateway.isHolding(); }));
    win(player->profile(), puzzle(1));
    QCoreApplication::processEvents();
    gateway.setRule({});
    gateway.release();
    ASSERT_TRUE(confirms());
    EXPECT_EQ(inSetsOnServer(), wonAt(1));
}

TEST_F(InASet, LogsLeaveWithTheMemberAndComeBackWithThem) {
    win(player->profile(), puzzle(1));
    ASSERT_TRUE(confirms());
    ASSERT_EQ(troubleOf([&](const auto& done) {
                  client().joined()->groups.leave(club.at("group"), &context, done);
              }),
              "");
    ASSERT_TRUE(confirms());
    EXPECT_EQ(inSetsOnServer(), "");
    EXPECT_TRUE(sets().all().empty());
    enter();
    EXPECT_EQ(inSetsOnServer(), wonAt(1));
}

TEST_F(InASet, ALogOfAnErasedSetHoldsNothingUpAndTheGroupStays) {
    ASSERT_EQ(heron.post("/v1/sets/erase", {{"set", set}}).status, 204);
    win(player->profile(), puzzle(1));
    winDaily(today(), Mode::Shape);
    ASSERT_TRUE(confirms());
    EXPECT_EQ(onServer(), counted());
    EXPECT_TRUE(outbox().refused().empty());

    client::Groups& groups = client().joined()->groups;
    EXPECT_NE(troubleOf([&](const auto& done) {
                  groups.fetch<protocol::SetTable>(
                      club.at("group"), protocol::setTablePath(club.at("group"), set), &context,
                      [done](const auto& /*copy*/, const QString& trouble) { done(trouble); });
              }),
              "");
    EXPECT_NE(groups.chosen(), nullptr);
    ASSERT_EQ(refresh(), "");
    EXPECT_TRUE(sets().all().empty());
}

TEST_F(InASet, ARefusedLogIsToldOfAndOutlastsARestart) {
    answer("POST /v1/sets/log", {422, {}, R"({"status": 422, "code": "illegal-move", "detail": "no"})"});
    win(player->profile(), puzzle(1));
    ASSERT_TRUE(confirms());
    restart();
    ASSERT_TRUE(confirms());
    ASSERT_EQ(outbox().refused().size(), 1U);
    EXPECT_EQ(outbox().refused()[0].date, std::nullopt);
    EXPECT_EQ(told, "");
}

TEST_F(InASet, MoreLogsThanAServerTakesAtOnceAllArrive) {
    for (int sets = 0; sets < 3; ++sets) {
        const Puzzle easy = shape("W4").puzzle;
        const nlohmann::json large = WirePlayer::setOf(club.at("group"), std::vector(50, easy));
        ASSERT_EQ(heron.post("/v1/sets", large).status, 201);
        for (int number = 1; number <= 50; ++number) {
            win(player->profile(), {easy, SetOrigin{large["set"], number}});
        }
    }
    gateway.setRule([this, taken = 0](const Gateway::Asked& asked) mutable {
        taken = asked.line == "GET /v1/server" ? 0 : taken + 1;
        return taken > 120 ? Gateway::page(503) : gateway.forward(asked);
    });
    ASSERT_EQ(refresh(), "");
    ASSERT_TRUE(confirms());
    EXPECT_EQ(server.sql("SELECT COUNT(*) FROM set_results"), "150");
}

TEST_F(InASet, AServerWithoutTheRoutesGivesItsOrdinaryRefusal) {
    answer("POST /v1/sets", {404, {}, R"({"status": 404, "code": "not-found", "detail": "no such route"})"});
    const protocol::SetContents contents = sets().all().at(0).contents;
    EXPECT_EQ(troubleOf([&](const auto& done) { sets().give(club.at("group"), contents, &context, done); }),
              "The server says: no such route");
}

} // namespace
} // namespace orime::test
