#include "tests/sync/support/groups_on_the_server.h"

namespace orime::test {
namespace {

using nlohmann::json;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::Pair;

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
