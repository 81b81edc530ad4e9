#include <atomic>
#include <future>

#include <gmock/gmock.h>

#include "generator/modes/registry.h"
#include "geometry/notation.h"
#include "sync/server/service.h"
#include "tests/sync/support/wire_player.h"

namespace orime::test {
namespace {

/// A service in this process, whose clock the test sets, and one player of it.
class Midnight : public testing::Test {
protected:
    Midnight() {
        server::Store(database.location()).migrate();
        const Http session = ask("/v1/sessions", {{"public_key", key.publicKey()}});
        player = session.json().at("player");
        cookie = session.headers.at("Set-Cookie");
    }

    Http ask(const std::string& target, nlohmann::json fields = {}) {
        const bool isPost = !fields.is_null();
        if (isPost && !player.empty()) {
            fields["player"] = player;
        }
        const std::string body = isPost ? fields.dump() : "";
        const auto answer = std::make_shared<std::promise<server::Response>>();
        service.handle({isPost ? "POST" : "GET", target, cookie, key.sign(target, body), body},
                       [answer](server::Response response) { answer->set_value(std::move(response)); });
        const server::Response response = answer->get_future().get();
        return {response.status, {response.headers.begin(), response.headers.end()}, response.body};
    }

    nlohmann::json play(const std::string& move) {
        return ask("/v1/run", {{"revision", revision++}, {"move", move}, {"mode", "colour"}}).json();
    }

    std::string sendDaily(Date date) {
        return ask("/v1/logs", WirePlayer::logOf(date, Mode::Colour, winningLog(date, Mode::Colour)))
            .verdict();
    }

    const Date monday = parseDate("2027-01-04");
    const Date sunday = monday - std::chrono::days(1);
    std::atomic<protocol::Time> now{monday - std::chrono::seconds(1)};
    TestDatabase database;
    server::Metrics metrics;
    server::Service service{{database.location(), [this] { return now.load(); }}, metrics};
    protocol::SigningKey key = protocol::SigningKey::generate();
    std::string player;
    std::string cookie;
    int revision = 0;
};

TEST_F(Midnight, TurnsTheDealsTheWeekAndThePage) {
    for (const Fold fold : solutionOf(decodeGoal(play("next")["puzzle"]))) {
        play(toString(fold));
    }
    EXPECT_EQ(ask("/v1/run").json()["dealt_today"]["colour"], 1);
    EXPECT_EQ(ask("/v1/rankings/points/colour").json()["players"], 1);
    EXPECT_THAT(ask("/").body, testing::HasSubstr("<h2>Sunday 3 January 2027"));

    now = monday;
    EXPECT_EQ(ask("/v1/run").json()["dealt_today"]["colour"], 0);
    EXPECT_EQ(ask("/v1/rankings/points/colour").json()["players"], 0);
    EXPECT_EQ(ask("/v1/rankings/points/colour?period=all").json()["you"]["points"], 60);
    EXPECT_THAT(ask("/").body, testing::HasSubstr("<h2>Monday 4 January 2027"));
    EXPECT_EQ(play("next")["puzzle"]["par"], 2);
}

TEST_F(Midnight, MovesTheDatesThatAreTaken) {
    const Date oldest = sunday - protocol::kMaxLogAge;
    const Date tuesday = monday + std::chrono::days(1);
    EXPECT_EQ(sendDaily(oldest), "201");
    now = monday;
    EXPECT_EQ(sendDaily(oldest), "422 date-too-old");
    EXPECT_EQ(sendDaily(tuesday), "422 date-too-early");
    now = tuesday - std::chrono::hours(14);
    EXPECT_EQ(sendDaily(tuesday), "201");
}

TEST(OneEngine, TheClockIsTheSystemsUnlessItIsStopped) {
    const auto titleOf = [](Date date) { return testing::HasSubstr("rankings, " + toString(date)); };
    const auto systemDate = [] { return protocol::utcDate(std::chrono::system_clock::now()); };
    const Date before = systemDate();
    const std::string page = Wire(ServerProcess({"--now", ""})).get("/").body;
    EXPECT_THAT(page, AnyOf(titleOf(before), titleOf(systemDate())));
    EXPECT_THAT(Wire(ServerProcess({"--now", "2031-03-01T00:30:00+01:00"})).get("/").body,
                titleOf(parseDate("2031-02-28")));
}

} // namespace
} // namespace orime::test
