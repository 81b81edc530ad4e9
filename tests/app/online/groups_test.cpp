#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QRadioButton>

#include "app/ui/common/dialog.h"
#include "sync/client/cache_files.h"
#include "tests/app/online/group_fixture.h"

namespace orime::test {
namespace {

using testing::Not;

TEST_F(GroupPlay, OneQuestionLeadsFromAnInvitationToTheTableAndTheFinishShowsTheGroup) {
    ASSERT_EQ(heron.sendLog(today(), Mode::Shape, winningLog(today(), Mode::Shape, 1)).status, 201);
    game.router().launch({.puzzle = invitation().link()});
    ASSERT_TRUE(shows("You are invited to a group on 127.0.0.1"));
    EXPECT_THAT(game.texts(),
                testing::AllOf(HasSubstr("Join “<b>Lunch</b> &club”?"), HasSubstr("The game sends a key"),
                               HasSubstr("keeps your nickname")));
    for (const QLabel* label : visible<QLabel>()) {
        EXPECT_EQ(label->textFormat(), Qt::PlainText);
    }
    EXPECT_TRUE(game.account().keys.empty());
    EXPECT_EQ(server.sql("SELECT COUNT(*) FROM players"), "1");

    fillIn({"<I>heron</I>"});
    ASSERT_TRUE(shows("Pick another"));
    fillIn({"Otter"});
    ASSERT_TRUE(shows("Rank 1: <i>Heron</i>, 1 hint"));
    EXPECT_TRUE(visible<Dialog>().empty());
    EXPECT_THAT(game.texts(),
                testing::AllOf(HasSubstr("<b>Lunch</b> &club"), HasSubstr("2 members · You are Otter")));
    for (const QLabel* label : visible<QLabel>()) {
        EXPECT_EQ(label->textFormat(), Qt::PlainText);
    }

    playTheDaily();
    ASSERT_TRUE(shows("Rank 1: You, no fold undone"));
    EXPECT_TRUE(shows("Rank 2: <i>Heron</i>, 1 hint"));
    game.button("everyone ›").click();
    game.clickButton("Week");
    EXPECT_TRUE(shows("Rank 1: You, 3 stars"));
    EXPECT_EQ(game.window().size(), MainWindow::kLeastSize);
}

TEST_F(GroupPlay, AnInvitationOpensHoweverItComes) {
    const QTemporaryDir folder;
    ASSERT_TRUE(client::savePrivately(folder.filePath("Invitation.orime"), invitation().file()));
    QGuiApplication::clipboard()->setText("Come along!\n" + invitation().link());
    const std::vector<std::function<void()>> ways{
        [&] { game.key(Qt::Key_V, Qt::ControlModifier); },
        [&] { game.router().open({folder.filePath("Invitation.orime")}); },
        [&] { game.router().launch({.join = invitation().link()}); },
        [&] {
            game.clickButton("Rankings");
            enterAddress(invitation().link());
        }};
    for (const auto& way : ways) {
        way();
        ASSERT_TRUE(shows("You are invited"));
        game.clickButton("Not now");
        ASSERT_TRUE(eventually([&] { return visible<Dialog>().empty(); }));
    }
    game.router().open({invitation().link().section("/name=", 0, 0).chopped(3)});
    EXPECT_TRUE(shows("cut short"));
    EXPECT_EQ(server.sql("SELECT COUNT(*) FROM players"), "1");
}

TEST_F(GroupPlay, AnOwnerMakesAGroupInvitesRemovesAndLeaves) {
    join();
    game.clickButton("Groups");
    game.clickButton("Make a group");
    fillIn({"Family", "Otter"});
    ASSERT_TRUE(shows("Invite to “Family”"));
    EXPECT_EQ(client::Invitation::find(visible<TextField>().at(0)->text()).value().groupName, "Family");
    const auto copiedCode = [&] {
        game.clickButton("Copy the invitation");
        game.clickButton("Close");
        return client::Invitation::find(QGuiApplication::clipboard()->text()).value().code.text();
    };
    const std::string first = copiedCode();
    ASSERT_EQ(heron.post("/v1/groups/join", {{"code", first}, {"nickname", "Heron"}}).status, 200);
    game.clickButton("Colour");
    ASSERT_TRUE(shows("No rank: Heron, not yet"));

    game.clickButton("Manage…");
    game.clickButton("Remove a member…");
    EXPECT_FALSE(game.button("Remove").isEnabled());
    frontOf(game.window()).findChild<QRadioButton*>()->click();
    game.clickButton("Remove");
    ASSERT_TRUE(eventually([&] { return visible<Dialog>().empty() && !words().contains("Heron"); }));
    EXPECT_EQ(heron.post("/v1/groups/join", {{"code", first}, {"nickname", "Heron"}}).status, 404);
    game.clickButton("Invite…");
    const std::string second = copiedCode();
    EXPECT_EQ(heron.post("/v1/groups/join", {{"code", second}, {"nickname", "Heron"}}).status, 404);
    WirePlayer wren(server);
    EXPECT_EQ(wren.post("/v1/groups/join", {{"code", second}, {"nickname", "Wren"}}).status, 200);

    game.clickButton("Nickname…");
    fillIn({"Fox"});
    ASSERT_TRUE(shows("You are Fox"));
    game.clickButton("Leave…");
    game.clickButton("Leave the group");
    EXPECT_TRUE(shows("A table among friends"));
    EXPECT_EQ(wren.get("/v1/groups").json()["groups"][0]["owner"], true);
}

TEST_F(GroupPlay, AnOwnerRenamesClosesAndHandsOver) {
    accept();
    ASSERT_EQ(heron.post("/v1/groups/change", {{"group", club.at("group")}, {"owner", "Otter"}}).status, 200);
    goHome();
    game.clickButton("Groups");
    const auto manage = [&](const QString& what) {
        ASSERT_TRUE(eventually([&] { return visible<Dialog>().empty(); }));
        ASSERT_TRUE(shows("Manage…") && shows("No rank: You"));
        game.clickButton("Manage…");
        game.clickButton(what);
    };
    manage("Rename the group…");
    fillIn({"7b"});
    manage("Close it to new members");
    ASSERT_TRUE(shows("closed to new members"));
    EXPECT_EQ(
        WirePlayer(server).post("/v1/groups/join", {{"code", club.at("code")}, {"nickname", "Wren"}}).status,
        404);
    manage("Rename a member…");
    frontOf(game.window()).findChild<QRadioButton*>()->click();
    fillIn({"Crane"});
    ASSERT_TRUE(shows("No rank: Crane"));
    manage("Hand the group over…");
    frontOf(game.window()).findChild<QRadioButton*>()->click();
    game.clickButton("Hand it over");
    ASSERT_TRUE(eventually([&] { return visible<Dialog>().empty() && !words().contains("Manage"); }));

    const nlohmann::json seen = heron.get("/v1/groups").json()["groups"][0];
    EXPECT_EQ(seen["name"], "7b");
    EXPECT_EQ(seen["nickname"], "Crane");
    EXPECT_EQ(seen["owner"], true);
}

TEST_F(GroupPlay, ACodeAloneJoinsOnTheSameServerAndARemovedMemberSeesNothing) {
    join();
    game.clickButton("Groups");
    game.clickButton("Join a group");
    fillIn({"hello"});
    ASSERT_TRUE(shows("neither an invitation nor a code"));
    fillIn({QString::fromStdString(invitation().code.spelt()).toLower()});
    ASSERT_TRUE(shows("You are invited"));
    EXPECT_THAT(game.texts(), Not(HasSubstr("The game sends a key")));
    fillIn({"Otter"});
    ASSERT_TRUE(shows("No rank: <i>Heron</i>"));
    EXPECT_EQ(game.window().count(), 2);
    EXPECT_FALSE(words().contains("Manage"));

    ASSERT_EQ(heron.post("/v1/groups/remove", {{"group", club.at("group")}, {"nickname", "Otter"}}).status,
              200);
    game.clickButton("Week");
    ASSERT_TRUE(shows("You were removed from “<b>Lunch</b> &club”"));
    game.clickButton("Close");
    EXPECT_TRUE(shows("A table among friends"));
    EXPECT_FALSE(words().contains("Lunch"));
}

TEST_F(GroupPlay, OfflineTheLastCopyShowsAndAWinFollowsLater) {
    accept();
    relay.set(Weather::Down);
    game.restart();
    goHome();
    game.clickButton("Groups");
    ASSERT_TRUE(shows("This copy is from"));
    EXPECT_TRUE(shows("No rank: <i>Heron</i>, not yet"));
    playTheDaily();
    ASSERT_TRUE(shows("No rank: You, not sent yet"));
    relay.set(Weather::Fine);
    EXPECT_TRUE(shows("Rank 1: You"));

    game.player().client().abandon();
    EXPECT_FALSE(words().contains("Heron"));
    EXPECT_FALSE(QDir(game.folder() + "/sync/groups").exists());
}

TEST_F(GroupPlay, AServerWithAJoinCodeAsksForItAndItsInvitationsCarryIt) {
    const ServerProcess school({"--join-code", "sesame", "--title", "Class <7b>"});
    game.clickButton("Groups");
    enterAddress(school.address());
    ASSERT_TRUE(shows("only with its join code"));
    visible<TextField>().at(1)->setText("Sesame");
    game.key(Qt::Key_Return);
    ASSERT_TRUE(shows("Class <7b> (127.0.0.1"));
    game.clickButton("Make a group");
    fillIn({"Table 3", "Otter"});
    ASSERT_TRUE(shows("need the server’s join code too"));
    client::Invitation sent = client::Invitation::find(visible<TextField>().at(0)->text()).value();
    EXPECT_EQ(sent.joinCode, "Sesame");
    game.clickButton("Close");

    sent.joinCode = "last year’s";
    game.router().launch({.player = "Ben", .puzzle = sent.link()});
    ASSERT_TRUE(shows("You are invited"));
    fillIn({"Fox"});
    ASSERT_TRUE(shows("only with its join code"));
    visible<TextField>().at(1)->setText("sesame");
    game.key(Qt::Key_Return);
    EXPECT_TRUE(shows("No rank: Otter"));
}

} // namespace
} // namespace orime::test
