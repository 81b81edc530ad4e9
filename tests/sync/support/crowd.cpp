#include "tests/sync/support/crowd.h"

#include <gmock/gmock.h>

#include "game/score.h"
#include "geometry/notation.h"
#include "sync/protocol/constants.h"

namespace orime::test {

Crowd::Crowd(const QString& address, int players) {
    while (std::ssize(threads_) < players) {
        threads_.emplace_back([this, address](const std::stop_token& stop) {
            try {
                while (!stop.stop_requested()) {
                    playOnePlayer(address, stop);
                }
            } catch (const std::exception& error) {
                ADD_FAILURE() << error.what();
            }
        });
    }
}

void Crowd::awaitMoves(int count) const {
    const int wanted = moves_ + count;
    ASSERT_TRUE(eventually([&] { return moves_ >= wanted; }));
}

void Crowd::playOnePlayer(const QString& address, const std::stop_token& stop) {
    WirePlayer player(address);
    int points = 0;
    int games = 0;
    int dailies = 0;
    const std::string group =
        player.post("/v1/groups", {{"name", "Alone"}, {"nickname", "Me"}}).json().at("group");
    const nlohmann::json set = WirePlayer::setOf(
        group, std::vector(protocol::kScoringPars.size(), dailyPuzzle(today(), Mode::Colour)));
    EXPECT_THAT(player.post("/v1/sets", set).status, testing::AnyOf(200, 201));
    for (const int par : protocol::kScoringPars) {
        move(player, "next");
        // The second is skipped, which the next deal does.
        if (games == 1) {
            ++games;
            continue;
        }
        for (const Fold fold : player.solution()) {
            move(player, toString(fold));
        }
        points += Score{par, 0}.points(par);
        ++games;
        const Date date = today() - std::chrono::days(dailies++);
        EXPECT_THAT(player.sendLog(date, Mode::Colour, winningLog(date, Mode::Colour)).status,
                    testing::AnyOf(200, 201));
        EXPECT_EQ(player.sendSetLog(set["set"], dailies, {Move::hint()}).status, 200);
        EXPECT_EQ(player.sendSetLog(set["set"], dailies, winningLog(today(), Mode::Colour, 1)).status, 200);
        if (stop.stop_requested()) {
            break;
        }
    }
    retries_ += player.wire.retries();
    const std::scoped_lock lock(lock_);
    account_.insert(player.id + '|' + player.state["revision"].dump() + '|' + std::to_string(points) + '|' +
                    std::to_string(dailies) + "|1|" + std::to_string(dailies) + '|' + std::to_string(games) +
                    '|' + player.state["ratings"]["colour"]["rating"].dump());
}

void Crowd::move(WirePlayer& player, const std::string& text) {
    const int next = player.state["revision"].get<int>() + 1;
    const Http answer = player.play(text, Mode::Colour);
    // A 409 is right only if this very move was made, and its answer lost.
    if (answer.status == 409) {
        player.state = answer.json().at("state");
    }
    if (player.state["revision"] != next) {
        throw std::runtime_error("expected revision " + std::to_string(next) + ", and got " + answer.body);
    }
    ++moves_;
}

void Crowd::finishAndCheck(const ServerProcess& server) {
    std::ranges::for_each(threads_, &std::jthread::request_stop);
    threads_.clear();
    std::set<std::string> stored;
    std::istringstream rows(server.sql(R"(SELECT id, (SELECT revision FROM runs WHERE player = id),
        (SELECT points FROM points WHERE player = id AND period = 'all'),
        (SELECT COUNT(*) FROM daily_results WHERE player = id),
        (SELECT COUNT(*) FROM puzzle_sets WHERE giver = players.id),
        (SELECT SUM(solved) FROM set_results WHERE player = id), games, CAST(ROUND(rating) AS INTEGER)
        FROM players LEFT JOIN ratings ON ratings.player = id)"));
    for (std::string row; std::getline(rows, row);) {
        stored.insert(row);
    }
    EXPECT_THAT(stored, testing::ContainerEq(account_));
    EXPECT_EQ(server.sql("SELECT SUM(games) FROM bands"), server.sql("SELECT SUM(games) FROM ratings"));
    EXPECT_THAT(server.audit().output, testing::EndsWith("faults: 0\n"));
}

} // namespace orime::test
