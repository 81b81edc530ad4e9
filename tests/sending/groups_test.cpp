#include "tests/sending/sending.h"
#include "tests/sync/support/wire_player.h"

namespace orime::test {
namespace {

using protocol::GroupDay;
using testing::HasSubstr;

/// Heron, who plays elsewhere, owns a group on the server.
class InGroups : public Sending {
protected:
    client::Groups& groups() { return client().joined()->groups; }

    client::Invitation invitation(const QString& address, const std::string& joinCode = {}) const {
        return {client::Address::parse(address),
                protocol::GroupCode::parse(club.at("code").get<std::string>()),
                joinCode,
                {}};
    }

    std::string accept(const client::Invitation& invited, const QString& nickname = "Otter") {
        return troubleOf([&](const auto& done) { client().accept(invited, nickname, &context, done); });
    }

    std::string accept() { return accept(invitation(gateway.address())); }

    /// Gives the trouble, and leaves what would show in `shown`.
    std::string fetchDay(Mode mode = Mode::Shape) {
        return troubleOf([&](const auto& done) {
            groups().fetch<GroupDay>(
                club.at("group"), protocol::groupDayPath(club.at("group"), today(), mode), &context,
                [this, done](const auto& copy, const QString& trouble) {
                    shown = copy ? copy->message.entries : std::vector<GroupDay::Member>();
                    done(trouble);
                });
        });
    }

    /// The bytes of every file of the player's.
    std::string onDisk() {
        EXPECT_TRUE(player->profile().flush());
        return bytesUnder(scratch.path());
    }

    WirePlayer heron{server};
    nlohmann::json club =
        heron.post("/v1/groups", {{"name", "Lunch club"}, {"nickname", "Heron-in-the-reeds"}}).json();
    std::vector<GroupDay::Member> shown;
};

TEST_F(InGroups, AnInvitationJoinsTheServerAndTheGroupAndTheLastCopyShowsOffline) {
    winDaily(today(), Mode::Shape);
    ASSERT_EQ(accept(invitation(gateway.address()), "  Otter\u200b "), "");
    ASSERT_TRUE(confirms());
    ASSERT_EQ(fetchDay(), "");
    const std::vector<GroupDay::Member> online = shown;
    ASSERT_EQ(online.size(), 2U);
    EXPECT_EQ(online[0].nickname, "Otter");
    EXPECT_EQ(online[0].win.value().stars, 3);

    server.kill();
    restart();
    EXPECT_EQ(groups().chosen()->name, "Lunch club");
    EXPECT_NE(fetchDay(), "");
    EXPECT_EQ(shown, online);
}

TEST_F(InGroups, AnInvitationThatFailsSendsNoResultAndChangesNoServer) {
    winDaily(today(), Mode::Shape);
    const ServerProcess other;
    ASSERT_EQ(join(other.address()), "");

    EXPECT_THAT(accept(invitation(gateway.address()), " "), HasSubstr("from 1 to 40"));
    EXPECT_THAT(accept(invitation(gateway.address()), QString(41, 'a')), HasSubstr("from 1 to 40"));
    EXPECT_THAT(requests(), testing::IsEmpty());
    EXPECT_THAT(accept(invitation(gateway.address()), "HERON-in-the-reeds"), HasSubstr("Pick another"));
    client::Invitation stale = invitation(gateway.address());
    stale.code = protocol::GroupCode::random();
    EXPECT_THAT(accept(stale), HasSubstr("new invitation"));
    EXPECT_TRUE(client().isOn(client::Address::parse(other.address())));
    EXPECT_EQ(onServer(), "");

    ASSERT_EQ(accept(), "");
    EXPECT_EQ(players(), "2");
}

TEST_F(InGroups, AnInvitationUnderAnotherNameOfTheServerIsForTheSamePlayer) {
    ASSERT_EQ(join(server.address()), "");
    const client::Joined* before = client().joined();
    ASSERT_EQ(accept(), "");
    EXPECT_EQ(client().joined(), before);

    client().abandon();
    ASSERT_EQ(accept(), "");
    EXPECT_EQ(players(), "2");
    EXPECT_EQ(groups().chosen()->members, 2);
}

TEST_F(InGroups, NoNicknameStaysOnTheDiskOnceItsPlayerOrThisOneIsOut) {
    const auto seeHeron = [&] {
        ASSERT_EQ(accept(), "");
        ASSERT_EQ(fetchDay(Mode::Colour), "");
        heron.post("/v1/sets", WirePlayer::setOf(club.at("group"), homework()));
        ASSERT_EQ(troubleOf([&](const auto& done) { client().joined()->sets.refresh(&context, done); }), "");
        backUpProfile();
        ASSERT_THAT(onDisk(), HasSubstr("Heron-in-the-reeds"));
    };
    const auto expectGone = [&](const char* after) {
        EXPECT_EQ(onDisk().find("Heron-in-the-reeds"), std::string::npos) << after;
    };
    seeHeron();
    ASSERT_EQ(troubleOf([&](const auto& done) { groups().leave(club.at("group"), &context, done); }), "");
    expectGone("leaving the group");

    seeHeron();
    ASSERT_EQ(leave(), "");
    expectGone("leaving the server");

    seeHeron();
    club.update(heron.post("/v1/groups/remove", {{"group", club.at("group")}, {"nickname", "Otter"}}).json());
    EXPECT_THAT(fetchDay(), HasSubstr("no such group"));
    EXPECT_EQ(groups().chosen(), nullptr);
    expectGone("being removed");
    EXPECT_THAT(accept(), HasSubstr("closed to you"));
    ASSERT_EQ(leave(), ""); // for a new key

    seeHeron();
    ASSERT_EQ(heron.post("/v1/forget").status, 204);
    ASSERT_EQ(fetchDay(Mode::Shape), "");
    expectGone("the other's erasure");
}

TEST_F(InGroups, ALostReplyMakesNoSecondGroup) {
    ASSERT_EQ(join(), "");
    const auto make = [&] {
        return troubleOf([&](const auto& done) { groups().make("Family", "Otter", &context, done); });
    };
    gateway.setRule([&](const Gateway::Asked& asked) {
        const Http http = gateway.forward(asked);
        return asked.line == "POST /v1/groups" ? Gateway::page(502) : http;
    });
    EXPECT_NE(make(), "");
    gateway.setRule({});
    EXPECT_EQ(make(), "");
    EXPECT_THAT(groups().list(), testing::SizeIs(1));
}

TEST_F(InGroups, AProxysPageIsNotTakenForHavingLeft) {
    ASSERT_EQ(accept(), "");
    answer("POST /v1/groups/leave", Gateway::page(200));
    EXPECT_THAT(troubleOf([&](const auto& done) { groups().leave(club.at("group"), &context, done); }),
                HasSubstr("not that of an Orime server"));
    EXPECT_NE(groups().chosen(), nullptr);
}

TEST_F(InGroups, AJoinCodeIsKeptForInvitationsAndLetsANewPlayerIn) {
    const ServerProcess school({"--join-code", "Grüße 7b", "--title", "Class 7b"});
    EXPECT_THAT(join(school.address()), HasSubstr("join code"));
    EXPECT_TRUE(client().needsJoinCode(school.address()));
    ASSERT_EQ(troubleOf([&](const auto& done) {
                  client().join(school.address(), &context, done, client::JoinAs::Unasked, " grüße 7B ");
              }),
              "");
    ASSERT_EQ(troubleOf([&](const auto& done) { groups().make("Table 3", "Otter", &context, done); }), "");
    restart();
    EXPECT_THAT(client().joined()->link.serverName().toStdString(),
                testing::StartsWith("Class 7b (127.0.0.1:"));
    const client::Invitation sent =
        client::Invitation::find(groups().invitationTo(groups().chosen()->code).link()).value();
    EXPECT_EQ(sent.groupName, "Table 3");

    Player other(scratch.filePath("pupil"), clock);
    client::Client& pupil = other.client();
    EXPECT_EQ(troubleOf([&](const auto& done) { pupil.accept(sent, "Fox", &context, done); }), "");
    EXPECT_EQ(pupil.joined()->groups.chosen()->members, 2);
}

} // namespace
} // namespace orime::test
