#include <deque>

#include <gmock/gmock.h>

#include "sync/protocol/group_answers.h"
#include "sync/protocol/group_requests.h"
#include "tests/sync/support/wire_player.h"

namespace orime::test {
namespace {

using nlohmann::json;
using std::chrono::days;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::Pair;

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

    static json listOf(WirePlayer& asker) { return asker.get("/v1/groups").json().at("groups"); }

    Http change(WirePlayer& asker, json fields) {
        fields["group"] = group;
        return asker.post("/v1/groups/change", fields);
    }

    Http rename(WirePlayer& asker, const std::string& nickname, const std::string& to) {
        return asker.post("/v1/groups/rename", {{"group", group}, {"nickname", nickname}, {"to", to}});
    }

    /// The Colour daily, after that many hints and folds taken back.
    Moves logWith(int hints, int slips) const {
        Moves log = winningLog(date, Mode::Colour, hints);
        for (const Move first = log.at(hints); slips > 0; --slips) {
            log.insert(log.begin(), {first, Move::undo()});
        }
        return log;
    }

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
        EXPECT_THAT(answersFor(group), testing::Each(HasSubstr("unknown-group")));
        EXPECT_EQ(answersFor(group), answersFor(std::string(group.size(), '0')));
        EXPECT_EQ(answersFor(group), answersFor("no'id%00"));
        EXPECT_EQ(stranger.post("/v1/groups/leave", {{"group", group}}).verdict(), "204");
        EXPECT_EQ(listOf(stranger), json::array());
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

TEST_F(GroupsOnTheServer, AreMadeJoinedAndListed) {
    EXPECT_EQ(made.status, 201);
    EXPECT_THAT(code, testing::MatchesRegex("[0-9A-HJKMNP-TV-Z]{10}"));
    WirePlayer bo(server);
    const QString typed =
        QString::fromStdString(" " + code).toLower().replace('0', 'o').replace('1', 'l').insert(6, "–");
    EXPECT_EQ(
        bo.post("/v1/groups/join", {{"code", typed.toStdString()}, {"nickname", " Bo\u00a0 Peep\n"}}).json(),
        json({{"group", group}, {"name", "Kitchen"}}));
    make(bo, "attic", "Bo");
    EXPECT_EQ(listOf(bo)[0]["name"], "attic");
    EXPECT_EQ(listOf(bo)[1], json({{"group", group},
                                   {"name", "Kitchen"},
                                   {"nickname", "Bo Peep"},
                                   {"owner", false},
                                   {"members", 2},
                                   {"code", code},
                                   {"open", true}}));
    EXPECT_EQ(listOf(ann)[0]["owner"], true);
    EXPECT_EQ(ann.get("/v1/groups").headers.at("cache-control"), "no-store");
}

TEST_F(GroupsOnTheServer, CopiesOfARequestCountOnce) {
    EXPECT_EQ(make(ann, "Kitchen ").json(), made.json());
    EXPECT_THAT(ann.postFifty(server, "/v1/groups", {{"name", "Attic"}, {"nickname", "Ann"}}),
                ElementsAre(Pair("200", 49), Pair("201", 1)));
    WirePlayer bo(server);
    EXPECT_THAT(bo.postFifty(server, "/v1/groups/join", {{"code", code}, {"nickname", "Bo"}}),
                ElementsAre(Pair("200", 50)));
    EXPECT_THAT(ann.postFifty(server, "/v1/groups/remove", {{"group", group}, {"nickname", "Bo"}}),
                ElementsAre(Pair("200", 1), Pair("404 unknown-member", 49)));
    EXPECT_EQ(server.sql("SELECT COUNT(*) FROM player_groups UNION ALL SELECT COUNT(*) FROM members"),
              "2\n2");
}

TEST_F(GroupsOnTheServer, ANicknameIsOneMembersInEveryCaseAndForm) {
    WirePlayer& other = member("Straße É");
    WirePlayer late(server);
    for (const char* taken : {"ANN", "ａｎｎ", "A\u200bnn", "STRASSE e\u0301"}) {
        EXPECT_EQ(join(late, taken), "409 nickname-taken") << taken;
    }
    EXPECT_EQ(join(other, "ann"), "409 nickname-taken");
    EXPECT_EQ(join(ann, "ANN"), "200");
    EXPECT_EQ(listOf(ann)[0]["nickname"], "ANN");
    EXPECT_EQ(listOf(ann)[0]["owner"], true);
    EXPECT_EQ(listOf(ann)[0]["members"], 2);
}

TEST_F(GroupsOnTheServer, WhatDoesNotShowMakesNoNewNickname) {
    member("Mum ❤");
    WirePlayer late(server);
    for (const std::string hidden : {"\ufe0f", "\u034f", "\u3164", "\uffa0", "\u115f", "\u17b4", "\u180b",
                                     "\u00ad", "\ufff9", "\U000e0100"}) {
        for (const std::string& nickname :
             {"Mum ❤" + hidden, "M" + hidden + "um ❤", "Mum " + hidden + " ❤"}) {
            EXPECT_EQ(join(late, nickname), "409 nickname-taken") << nickname;
        }
        EXPECT_EQ(join(late, hidden), "400 malformed") << hidden;
    }
    EXPECT_EQ(join(late, "Mum\u2800❤"), "409 nickname-taken");
    EXPECT_EQ(join(late, "Mum ♠\ufe0f"), "200");
    EXPECT_EQ(listOf(late)[0]["nickname"], "Mum ♠\ufe0f");
}

TEST_F(GroupsOnTheServer, NobodyPassesForYou) {
    WirePlayer late(server);
    for (const char* you :
         {"You", "YOU", "ｙｏｕ", "You\ufe0f", "Y\u043eu", "\u03a5ou", "Y0u", "Du", "du\u034f", "あなた"}) {
        EXPECT_EQ(join(late, you), "409 nickname-taken") << you;
        EXPECT_EQ(make(late, "Attic", you).verdict(), "409 nickname-taken") << you;
    }
    EXPECT_EQ(listOf(late), json::array());
    for (const char* other : {"Young", "Yoü", "Duc", "あな"}) {
        EXPECT_EQ(join(late, other), "200") << other;
    }
}

TEST_F(GroupsOnTheServer, NicknamesThatAnOlderServerTookStayAndCanBeToldApart) {
    WirePlayer& twin = member("Twin");
    WirePlayer& you = member("Me");
    server.sql("UPDATE members SET nickname = 'Ann\ufe0f' WHERE nickname = 'Twin'");
    server.sql("UPDATE members SET nickname = 'You' WHERE nickname = 'Me'");
    EXPECT_EQ(protocol::GroupWeek::parse(ann.get(protocol::groupWeekPath(group, date)).body).entries.size(),
              3U);
    EXPECT_EQ(server.audit().exitCode, 0);
    EXPECT_EQ(join(twin, "Ann\ufe0f"), "200");
    EXPECT_EQ(join(you, "You"), "200");
    EXPECT_EQ(join(ann, "ANN"), "409 nickname-taken");
    EXPECT_EQ(remove(ann, "Ann\ufe0f").verdict(), "200");
    EXPECT_EQ(listOf(twin), json::array());
    EXPECT_EQ(listOf(ann)[0]["members"], 2);
}

TEST_F(GroupsOnTheServer, ANameIsOneLineOfFortyCharactersAtMost) {
    const std::string longest = QString::fromUtf8("🦊").repeated(40).toStdString();
    const std::string before = server.everything();
    for (const std::string& bad : {std::string(), std::string(" \u200b"), std::string("two\nlines"),
                                   std::string("nul\0l", 5), longest + "x"}) {
        EXPECT_THAT(make(ann, bad).json()["detail"], testing::StartsWith("name must"));
        EXPECT_EQ(join(ann, bad), "400 malformed");
    }
    EXPECT_EQ(server.everything(), before);
    EXPECT_EQ(make(ann, longest, longest).status, 201);
    EXPECT_EQ(listOf(ann)[1]["nickname"], longest);
}

TEST_F(GroupsOnTheServer, TheDayRanksByHintsFoldsAndTheFirstLogsTries) {
    member("Abe");
    win(member("Hinted"), 1, 0);
    win(member("cy"), 0, 2);
    win(member("Clean"), 0, 0);
    win(ann, 0, 2);
    win(ann, 0, 0);
    WirePlayer stranger(server);
    win(stranger, 0, 0);
    others.front().sendLog(date, Mode::Shape, winningLog(date, Mode::Shape));

    const int par = *dailyPuzzle(date, Mode::Colour).par;
    const auto winner = [&](const std::string& nickname, int rank, int hints, int tries) {
        return json{{"nickname", nickname}, {"you", nickname == "Ann"},
                    {"rank", rank},         {"stars", 3 - hints},
                    {"folds", par},         {"hints", hints},
                    {"tries", tries},       {"moves", WirePlayer::textsOf(logWith(hints, tries - par))}};
    };
    EXPECT_EQ(ann.get(protocol::groupDayPath(group, date, Mode::Colour)).json()["entries"],
              json::array({winner("Clean", 1, 0, par),
                           winner("Ann", 2, 0, par + 2),
                           winner("cy", 2, 0, par + 2),
                           winner("Hinted", 4, 1, par),
                           {{"nickname", "Abe"}, {"you", false}}}));
}

TEST_F(GroupsOnTheServer, ABetterLogKeepsTheTriesOfTheFirst) {
    std::optional<Moves> longer;
    while (!(longer = longerLog(date, Mode::Colour))) {
        date -= days(1);
    }
    const int par = *dailyPuzzle(date, Mode::Colour).par;
    ann.sendLog(date, Mode::Colour, *longer);
    win(ann, 0, 5);
    const auto day =
        protocol::GroupDay::parse(ann.get(protocol::groupDayPath(group, date, Mode::Colour)).body);
    EXPECT_EQ(day.entries.at(0).win, (protocol::GroupDay::Win{1, 3, {par, 0}, par + 1}));
}

TEST_F(GroupsOnTheServer, TheWeekAddsUpEveryModesStarsFromMondayToSunday) {
    const Date monday = date - days(2);
    WirePlayer& bo = member("Bo");
    member("Idle");
    for (const Mode mode : kModes) {
        bo.sendLog(monday, mode, winningLog(monday, mode));
    }
    win(bo, 1, 0);
    win(ann, 2, 0);
    const Date sunday = monday - days(1);
    ann.sendLog(sunday, Mode::Tone, winningLog(sunday, Mode::Tone));

    using Row = protocol::GroupWeek::Member;
    const auto rowsAt = [&](const std::string& path) {
        return protocol::GroupWeek::parse(ann.get(path).body).entries;
    };
    const auto thisWeek = ElementsAre(Row{"Bo", false, 1, 14, {12, 0, 2}}, Row{"Ann", true, 2, 1, {0, 0, 1}},
                                      Row{"Idle", false, 3});
    EXPECT_THAT(rowsAt(protocol::groupWeekPath(group, monday + days(6))), thisWeek);
    EXPECT_THAT(rowsAt("/v1/groups/" + group + "/week"), thisWeek);
    EXPECT_THAT(rowsAt(protocol::groupWeekPath(group, sunday)),
                ElementsAre(Row{"Ann", true, 1, 3, {0, 0, 0, 0, 0, 0, 3}}, Row{"Bo", false, 2},
                            Row{"Idle", false, 2}));
    EXPECT_EQ(ann.get("/v1/groups/" + group + "/week?date=soon").verdict(), "400 malformed");
    EXPECT_EQ(ann.get("/v1/groups/" + group).verdict(), "404 not-found");
}

TEST_F(GroupsOnTheServer, AStrangerReadsNothing) {
    WirePlayer stranger(server);
    expectShutOut(stranger);
    for (const std::string& path : {std::string("/v1/groups"), protocol::groupWeekPath(group, date),
                                    protocol::groupDayPath(group, date, Mode::Shape)}) {
        EXPECT_EQ(stranger.wire.get(path).verdict(), "401 bad-credential");
    }
    EXPECT_EQ(stranger.post("/v1/groups/leave", {{"player", ann.id}, {"group", group}}).verdict(),
              "401 bad-credential");
    stranger.cookie = ann.cookie;
    EXPECT_EQ(stranger.post("/v1/groups/leave", {{"player", ann.id}, {"group", group}}).verdict(),
              "401 bad-signature");
}

TEST_F(GroupsOnTheServer, ARemovedMemberReadsNothingAndTheOldCodeIsDead) {
    WirePlayer& bo = member("Bo");
    WirePlayer& cy = member("Cy");
    EXPECT_EQ(remove(bo, "Cy").verdict(), "403 not-owner");
    EXPECT_EQ(remove(ann, "Di").verdict(), "404 unknown-member");
    EXPECT_EQ(remove(ann, "Ann").verdict(), "400 malformed");
    EXPECT_EQ(listOf(cy)[0]["code"], code);

    const std::string newCode = remove(ann, "BO").json().at("code");
    expectShutOut(bo);
    EXPECT_EQ(join(bo, "Bo"), "404 unknown-group");
    EXPECT_EQ(listOf(cy)[0]["code"], newCode);
    EXPECT_THAT(cy.get(protocol::groupWeekPath(group, date)).body, Not(HasSubstr("Bo")));
    code = newCode;
    member("Bo");
}

TEST_F(GroupsOnTheServer, ARemovedKeyIsToldSoAndStaysOutEvenAsANewPlayer) {
    WirePlayer& bo = member("Bo");
    WirePlayer& cy = member("Cy");
    code = remove(ann, "Bo").json().at("code");
    cy.post("/v1/groups/leave", {{"group", group}});
    EXPECT_EQ(bo.get("/v1/groups").json()["removed"], json::array({{{"group", group}}}));
    EXPECT_EQ(cy.get("/v1/groups").json()["removed"], json::array());
    EXPECT_EQ(join(bo, "Bo"), "404 unknown-group");
    EXPECT_EQ(join(cy, "Cy"), "200");

    ASSERT_EQ(bo.post("/v1/forget").status, 204);
    EXPECT_THAT(server.everything(), Not(testing::AnyOf(HasSubstr(bo.id), HasSubstr(bo.key.publicKey()))));
    WirePlayer again(server, bo.key);
    EXPECT_EQ(join(again, "Bob"), "404 unknown-group");

    ann.post("/v1/groups/leave", {{"group", group}});
    cy.post("/v1/groups/leave", {{"group", group}});
    EXPECT_EQ(server.sql("SELECT COUNT(*) FROM removals"), "0");
}

TEST_F(GroupsOnTheServer, OnlyThoseWhoHaveWonADailySeeItsMoves) {
    WirePlayer& bo = member("Bo");
    win(ann, 1, 1);
    bo.sendLog(date, Mode::Shape, winningLog(date, Mode::Shape));
    bo.sendLog(date - days(1), Mode::Colour, winningLog(date - days(1), Mode::Colour));
    const std::string path = protocol::groupDayPath(group, date, Mode::Colour);
    EXPECT_THAT(bo.get(path).body, testing::AllOf(HasSubstr("tries"), Not(HasSubstr("moves"))));
    win(bo, 2, 0);
    EXPECT_EQ(protocol::GroupDay::parse(bo.get(path).body).entries.at(0).moves, logWith(1, 1));
}

TEST_F(GroupsOnTheServer, TheOwnerRenamesItAndClosesItToNewMembers) {
    WirePlayer& bo = member("Bo");
    EXPECT_EQ(change(bo, {{"name", "Bo’s"}}).verdict(), "403 not-owner");
    EXPECT_EQ(change(ann, {{"open", "no"}}).verdict(), "400 malformed");
    EXPECT_THAT(
        ann.postFifty(server, "/v1/groups/change", {{"group", group}, {"name", " Attic "}, {"open", false}}),
        ElementsAre(Pair("200", 50)));
    EXPECT_EQ(listOf(bo)[0]["name"], "Attic");
    EXPECT_EQ(listOf(bo)[0]["open"], false);

    WirePlayer late(server);
    EXPECT_EQ(join(late, "Cy"), "404 unknown-group");
    EXPECT_EQ(join(bo, "Bob"), "200");
    EXPECT_EQ(change(ann, {{"open", true}}).json(), json({{"group", group}, {"name", "Attic"}}));
    EXPECT_EQ(join(late, "Cy"), "200");
}

TEST_F(GroupsOnTheServer, TheOwnerHandsItOverAndIsNextInLine) {
    WirePlayer& bo = member("Bo");
    WirePlayer& cy = member("Cy");
    const std::string before = server.everything();
    EXPECT_EQ(change(ann, {{"name", "Attic"}, {"owner", "Di"}}).verdict(), "404 unknown-member");
    EXPECT_EQ(change(bo, {{"owner", "Bo"}}).verdict(), "403 not-owner");
    EXPECT_EQ(change(ann, {{"owner", "Ann"}}).verdict(), "200");
    EXPECT_EQ(server.everything(), before);

    EXPECT_THAT(ann.postFifty(server, "/v1/groups/change", {{"group", group}, {"owner", "CY"}}),
                ElementsAre(Pair("200", 1), Pair("403 not-owner", 49)));
    EXPECT_EQ(listOf(ann)[0]["owner"], false);
    EXPECT_EQ(listOf(cy)[0]["owner"], true);
    cy.post("/v1/groups/leave", {{"group", group}});
    EXPECT_EQ(listOf(ann)[0]["owner"], true);
}

TEST_F(GroupsOnTheServer, TheOwnerRenamesAMemberByTheRulesOfNicknames) {
    WirePlayer& bo = member("Rude");
    EXPECT_EQ(rename(bo, "Ann", "Al").verdict(), "403 not-owner");
    EXPECT_EQ(rename(ann, "Rude", "ANN").verdict(), "409 nickname-taken");
    EXPECT_EQ(rename(ann, "Rude", "you").verdict(), "409 nickname-taken");
    EXPECT_THAT(
        ann.postFifty(server, "/v1/groups/rename", {{"group", group}, {"nickname", "rude"}, {"to", "Bo"}}),
        ElementsAre(Pair("200", 1), Pair("404 unknown-member", 49)));
    EXPECT_EQ(listOf(bo)[0]["nickname"], "Bo");
    EXPECT_EQ(listOf(bo)[0]["owner"], false);
}

TEST_F(GroupsOnTheServer, TheLongestStandingMemberInheritsAndTheLastTakesTheGroupAlong) {
    WirePlayer& zed = member("Zed");
    WirePlayer& bo = member("Bo");
    join(zed, "Zeb");
    EXPECT_EQ(ann.post("/v1/groups/leave", {{"group", group}}).verdict(), "204");
    expectShutOut(ann);
    join(ann, "Ann");
    EXPECT_EQ(listOf(zed)[0]["owner"], true);
    zed.post("/v1/forget");
    EXPECT_EQ(listOf(bo)[0]["owner"], true);
    EXPECT_EQ(listOf(ann)[0]["owner"], false);
    EXPECT_THAT(server.everything(), Not(HasSubstr("Zeb")));

    server.command({"remove", bo.alias.c_str()});
    EXPECT_EQ(listOf(ann)[0]["owner"], true);
    ann.post("/v1/groups/leave", {{"group", group}});
    EXPECT_EQ(server.sql("SELECT COUNT(*) FROM player_groups"), "0");
    EXPECT_EQ(join(ann, "Ann"), "404 unknown-group");
}

TEST_F(GroupsOnTheServer, APlayerIsInTwentyAtMost) {
    WirePlayer busy(server);
    for (int count = 0; count < 20; ++count) {
        ASSERT_EQ(make(busy, std::to_string(count)).status, 201);
    }
    EXPECT_EQ(make(busy, "One more").verdict(), "422 too-many-groups");
    EXPECT_EQ(join(busy, "Busy"), "422 too-many-groups");
    code = make(busy, "0").json().at("code");
    EXPECT_EQ(join(busy, "Renamed"), "200");
}

TEST_F(GroupsOnTheServer, TwoServersLetNoMoreThanTwoHundredIn) {
    const QString numbered =
        "WITH RECURSIVE numbers(n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM numbers WHERE n < 197) ";
    server.sql(numbered + "INSERT INTO players SELECT 'p' || n, 'k' || n, 'a' || n FROM numbers");
    server.sql(numbered + "INSERT INTO members SELECT id, 'p' || n, 'n' || n, n FROM numbers, player_groups");
    const ServerProcess second({}, server.sharedDatabase());
    while (others.size() < 20) {
        others.emplace_back(others.size() % 2 == 0 ? server : second);
    }
    for (WirePlayer& late : others) {
        late.wire.send(
            late.signedRequest("/v1/groups/join", late.bodyOf({{"code", code}, {"nickname", late.alias}})));
    }
    std::map<std::string, int> verdicts;
    for (WirePlayer& late : others) {
        ++verdicts[late.wire.receive().verdict()];
    }
    EXPECT_THAT(verdicts, ElementsAre(Pair("200", 3), Pair("422 group-full", 17)));
    EXPECT_EQ(join(ann, "Annie"), "200");
    EXPECT_EQ(ann.get(protocol::groupWeekPath(group, date)).json()["entries"].size(), 200U);
    EXPECT_EQ(server.audit().exitCode, 0);
    server.sql("DELETE FROM members");
    EXPECT_THAT(server.audit().output, HasSubstr("groups with no members, or too many: 1"));
}

TEST_F(GroupsOnTheServer, WrongCodesAreLimitedAndRightOnesAreNot) {
    for (int again = 0; again < 30; ++again) {
        ASSERT_EQ(join(ann, "Ann"), "200");
    }
    WirePlayer guesser(server);
    const json wrong{{"code", code == "0000000000" ? "1111111111" : "0000000000"}, {"nickname", "Guess"}};
    for (int guess = 0; guess < 10; ++guess) {
        ASSERT_EQ(guesser.post("/v1/groups/join", wrong).verdict(), "404 unknown-group");
    }
    EXPECT_EQ(guesser.post("/v1/groups/join", wrong).verdict(), "429 rate-limited");
    EXPECT_EQ(join(guesser, "Guess"), "429 rate-limited");
    member("Neighbour");
}

TEST_F(GroupsOnTheServer, NamesStayTextAndReachNeitherThePublicNorTheLog) {
    const std::string odd = R"(<b>Quillon'); -- \ "?)";
    WirePlayer& other = member(odd);
    win(other, 0, 0);
    EXPECT_EQ(ann.get(protocol::groupDayPath(group, date, Mode::Colour)).json()["entries"][0]["nickname"],
              odd);
    join(ann, odd);
    remove(other, odd);
    ASSERT_THAT(server.log(), HasSubstr("POST /v1/groups/join 409"));
    const std::string open =
        server.log() + other.get("/").body + other.get("/v1/rankings/daily/2027-01-06/colour").body;
    ASSERT_THAT(open, HasSubstr(other.alias));
    for (const std::string& secret : {std::string("Quillon"), std::string("Kitchen"), code, group}) {
        EXPECT_THAT(open, Not(HasSubstr(secret)));
    }
}

} // namespace
} // namespace orime::test
