#pragma once

#include <deque>

#include <gmock/gmock.h>

#include "sync/protocol/group_answers.h"
#include "sync/protocol/group_requests.h"
#include "tests/sync/support/wire_player.h"

namespace orime::test {

/// A group that "Ann" has made, on a Wednesday.
class GroupsOnTheServer : public testing::Test {
protected:
    static Http make(WirePlayer& maker, const std::string& name, const std::string& nickname = "Ann") {
        return maker.post("/v1/groups", {{"name", name}, {"nickname", nickname}});
    }

    std::string join(WirePlayer& joiner, const std::string& nickname) {
        return joiner.post("/v1/groups/join", {{"code", code}, {"nickname", nickname}}).verdict();
    }

    WirePlayer& member(const std::string& nickname) {
        WirePlayer& added = others.emplace_back(server);
        EXPECT_EQ(join(added, nickname), "200");
        return added;
    }

    Http remove(WirePlayer& asker, const std::string& nickname) {
        return asker.post("/v1/groups/remove", {{"group", group}, {"nickname", nickname}});
    }

    static nlohmann::json listOf(WirePlayer& asker) { return asker.get("/v1/groups").json().at("groups"); }

    Http change(WirePlayer& asker, nlohmann::json fields) {
        fields["group"] = group;
        return asker.post("/v1/groups/change", fields);
    }

    Http rename(WirePlayer& asker, const std::string& nickname, const std::string& to) {
        return asker.post("/v1/groups/rename", {{"group", group}, {"nickname", nickname}, {"to", to}});
    }

    /// The Colour daily, after that many hints and folds taken back.
    Moves logWith(int hints, int slips) const { return winningLog(date, Mode::Colour, hints, slips); }

    void win(WirePlayer& winner, int hints, int slips) {
        ASSERT_LT(winner.sendLog(date, Mode::Colour, logWith(hints, slips)).status, 300);
    }

    /// Every way to read or change the group must answer just as it does for one that never was.
    void expectShutOut(WirePlayer& stranger) {
        const std::string before = server.everything();
        const auto answersFor = [&](const std::string& id) {
            return std::array{
                stranger.get(protocol::groupDayPath(id, date, Mode::Colour)).body,
                stranger.get(protocol::groupWeekPath(id, date)).body,
                stranger.post("/v1/groups/change", {{"group", id}, {"open", false}}).body,
                stranger.post("/v1/groups/rename", {{"group", id}, {"nickname", "Ann"}, {"to", "Al"}}).body,
                stranger.post("/v1/groups/remove", {{"group", id}, {"nickname", "Ann"}}).body};
        };
        EXPECT_THAT(answersFor(group), testing::Each(testing::HasSubstr("unknown-group")));
        EXPECT_EQ(answersFor(group), answersFor(std::string(group.size(), '0')));
        EXPECT_EQ(answersFor(group), answersFor("no'id%00"));
        EXPECT_EQ(stranger.post("/v1/groups/leave", {{"group", group}}).verdict(), "204");
        EXPECT_EQ(listOf(stranger), nlohmann::json::array());
        EXPECT_EQ(server.everything(), before);
    }

    ServerProcess server{{"--verbose", "--now", "2027-01-06T12:00:00Z"}};
    Date date = parseDate("2027-01-06");
    WirePlayer ann{server};
    Http made = make(ann, "Kitchen");
    std::string group = made.json().at("group");
    std::string code = made.json().at("code");
    std::deque<WirePlayer> others;
};

} // namespace orime::test
