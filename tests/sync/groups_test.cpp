#include "tests/sync/support/groups_on_the_server.h"

namespace orime::test {
namespace {

using nlohmann::json;
using std::chrono::days;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::Pair;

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

} // namespace
} // namespace orime::test
