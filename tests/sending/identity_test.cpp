// The player stays one player, and keeps the key until the server has erased them.
#include <QDir>

#include "app/player/progress/daily.h"
#include "sync/client/files.h"
#include "tests/sending/sending.h"

namespace orime::test {
namespace {

using client::JoinAs;
using testing::HasSubstr;

/// A player who has joined, and whose one win the server has.
class Member : public Sending {
protected:
    void SetUp() override {
        winDaily(today() - std::chrono::days(1), Mode::Shape);
        ASSERT_EQ(join(), "");
        ASSERT_TRUE(confirms());
    }

    QStringList keyFiles() const { return QDir(inSync("keys")).entryList(QDir::Files); }

    /// Ends the game first.
    void cutShort(const QString& name) {
        player.reset();
        ASSERT_TRUE(QFile::resize(inSync(name), 20));
    }

    bool isTold(const std::string& text) {
        return eventually([&] { return told.find(text) != std::string::npos; });
    }

    /// Presses Erase, and Esc while the server stalls on that request.
    void cancelEraseAt(const std::string& line) {
        gateway.setRule([this, line](const Gateway::Asked& asked) {
            if (asked.line == "POST /v1/logs") {
                return std::optional(Gateway::page(502));
            }
            return asked.line == line ? std::nullopt : std::optional(gateway.forward(asked));
        });
        winDaily(today(), Mode::Shape);
        ASSERT_NE(tryNow(), "");
        QObject dialog;
        client().leave(&dialog, [](const QString&) { ADD_FAILURE() << "the dialog is gone"; });
        ASSERT_TRUE(eventually([&] { return gateway.isHolding(); }));
    }
};

TEST_F(Member, AnEraseCancelledWhileTheServerStallsLosesNothing) {
    cancelEraseAt("POST /v1/sessions");
    EXPECT_EQ(outbox().waiting(), 1);
    gateway.setRule({});
    gateway.release();
    EXPECT_EQ(tryNow(), "");
    EXPECT_EQ(onServer(), counted());
    EXPECT_EQ(std::ranges::count(requests(), "POST /v1/forget"), 0);
}

TEST_F(Member, AnEraseCancelledTooLateIsFollowedThrough) {
    cancelEraseAt("POST /v1/forget");
    EXPECT_EQ(outbox().waiting(), 1);
    gateway.release();
    EXPECT_TRUE(eventually([&] { return client().joined() == nullptr; }));
    EXPECT_EQ(players(), "0");
    EXPECT_THAT(keyFiles(), testing::IsEmpty());
}

TEST_F(Member, AProxysPageIsNoProofOfErasure) {
    answer("POST /v1/forget", Gateway::page(200));
    EXPECT_THAT(leave(), HasSubstr("not that of an Orime server"));
    EXPECT_EQ(keyFiles().size(), 1);
    EXPECT_NE(client().joined(), nullptr);
}

TEST_F(Member, LeavingErasesTheKeysPlayerEvenIfTheSavedOneIsAnother) {
    const QString earlier = backUpProfile();
    const std::string alias = server.sql("SELECT alias FROM players");
    ASSERT_EQ(server.command({"remove", QString::fromStdString(alias)}).exitCode, 0);
    ASSERT_EQ(join(), "");
    ASSERT_TRUE(confirms());
    player->profile().restoreFrom(earlier);
    EXPECT_EQ(leave(), "");
    EXPECT_EQ(players(), "0");
}

TEST_F(Member, LeavingDeletesNothingButItsOwnFiles) {
    ASSERT_TRUE(client::savePrivately(inSync("outbox/notes.txt"), "mine"));
    ASSERT_EQ(leave(), "");
    EXPECT_EQ(bytesUnder(inSync("")), "mine");
}

TEST_F(Sending, ARestoreFromBeforeTheJoinMakesNoSecondPlayer) {
    const QString earlier = backUpProfile();
    ASSERT_EQ(join(), "");
    player->profile().restoreFrom(earlier);
    ASSERT_EQ(join(), "");
    EXPECT_EQ(players(), "1");
}

TEST_F(Member, DailiesMergedFromAnotherComputerAreSent) {
    const QString backup = scratch.filePath("other.orime-backup");
    {
        goTo(today());
        Profile other(scratch.filePath("other"), clock);
        win(other, requestFor(DailyOrigin{Mode::Colour, today()}));
        other.backUpTo(backup);
    }
    player->profile().restoreFrom(backup, Restoring::Merge);
    ASSERT_TRUE(confirms());
    EXPECT_THAT(onServer(), HasSubstr("colour"));
    EXPECT_EQ(onServer(), counted());
}

TEST_F(Sending, AWinInAWindowThatWasOpenBeforeTheJoinIsSent) {
    client::Client otherWindow(inSync(""));
    otherWindow.join(gateway.address(), &context, [](const QString&) {});
    ASSERT_TRUE(eventually([&] { return otherWindow.joined() != nullptr; }));
    winDaily(today(), Mode::Shape);
    ASSERT_NE(client().joined(), nullptr);
    ASSERT_TRUE(confirms());
    EXPECT_EQ(onServer(), counted());
}

TEST_F(Member, AWinAfterAnotherWindowLeftAndJoinedAgainGoesToTheNewPlayer) {
    client::Client otherWindow(inSync(""));
    otherWindow.leave(&context, [](const QString&) {});
    ASSERT_TRUE(eventually([&] { return otherWindow.joined() == nullptr; }));
    otherWindow.join(gateway.address(), &context, [](const QString&) {});
    ASSERT_TRUE(eventually([&] { return otherWindow.joined() != nullptr; }));
    winDaily(today(), Mode::Shape);
    ASSERT_TRUE(confirms());
    EXPECT_EQ(onServer(), counted());
    EXPECT_EQ(players(), "1");
}

TEST_F(Member, ARenewalDoesNotUndoAnotherWindowsLeaving) {
    client::Client(inSync("")).abandon();
    server.sql("DELETE FROM credentials");
    outbox().hurry();
    EXPECT_TRUE(eventually([&] { return client().joined() == nullptr; }));
    EXPECT_FALSE(QFile::exists(inSync("membership.json")));
}

TEST_F(Member, TheSameServerUnderANewNameOffersToCarryOn) {
    const QString former = client().joined()->link.membership().address.origin();
    client().abandon();
    ASSERT_NE(join(server.address().chopped(64) + QString(64, '0')), ""); // which leaves a key for that name
    EXPECT_EQ(client().formerOrigin(gateway.address()), "");
    EXPECT_EQ(client().formerOrigin(server.address()), former);
    EXPECT_THAT(join(server.address()), HasSubstr("before, as " + former.toStdString()));

    ASSERT_EQ(join(server.address(), JoinAs::SamePlayer), "");
    winDaily(today(), Mode::Shape);
    restart();
    ASSERT_TRUE(confirms());
    EXPECT_EQ(onServer(), counted());
    EXPECT_EQ(players(), "1");
    EXPECT_EQ(client().formerOrigin(server.address()), "");

    const std::string seed = client().joined()->link.membership().key.seed();
    ASSERT_EQ(leave(), "");
    EXPECT_THAT(bytesUnder(inSync("")), testing::Not(HasSubstr(seed)));
}

TEST_F(Member, ANewPlayerUnderTheNewNameLeavesTheOldOneItsKey) {
    ASSERT_EQ(join(server.address(), JoinAs::NewPlayer), "");
    EXPECT_EQ(players(), "2");
    ASSERT_EQ(leave(), "");
    ASSERT_EQ(join(), "");
    EXPECT_EQ(players(), "1");
}

TEST_F(Member, AFileCutShortIsSetAsideReportedAndRecovered) {
    for (const QString& name : {"keys/" + keyFiles().at(0), QString("membership.json")}) {
        cutShort(name);
        restart();
        ASSERT_NE(client().joined(), nullptr);
        ASSERT_TRUE(isTold("has been recovered from a backup"));
        const QFileInfo file(inSync(name));
        const QString aside = file.dir().entryList({file.fileName() + ".set-aside-*"}).value(0);
        EXPECT_EQ(QFileInfo(file.dir(), aside).size(), 20);
        EXPECT_THAT(told, HasSubstr(aside.toStdString()));
        winDaily(today(), name.startsWith("keys") ? Mode::Shape : Mode::Colour);
        ASSERT_TRUE(confirms());
        EXPECT_EQ(onServer(), counted());
    }
    EXPECT_EQ(players(), "1");
}

TEST_F(Member, ADeletedKeyIsRecovered) {
    ASSERT_TRUE(player->profile().flush());
    ASSERT_TRUE(QFile::remove(inSync("keys/" + keyFiles().at(0))));
    restart();
    EXPECT_TRUE(isTold("was missing, and has been recovered"));
    EXPECT_NE(client().joined(), nullptr);
}

TEST_F(Member, AKeyWithNoBackupIsReportedLostOnce) {
    cutShort("keys/" + keyFiles().at(0));
    QDir(folder() + "/backups").removeRecursively();
    restart();
    EXPECT_EQ(client().joined(), nullptr);
    EXPECT_TRUE(isTold("is lost"));
    EXPECT_THAT(told, HasSubstr("set aside"));
    restart();
    ASSERT_EQ(join(), "");
    EXPECT_EQ(told, "");
}

TEST_F(Member, AMembershipWithNoBackupSaysHowToCarryOn) {
    cutShort("membership.json");
    QDir(folder() + "/backups").removeRecursively();
    restart();
    EXPECT_TRUE(isTold("Join the server again"));
    ASSERT_EQ(join(), "");
    EXPECT_EQ(players(), "1");
}

TEST_F(Sending, ANewerVersionsMembershipIsLeftAlone) {
    ASSERT_TRUE(client::savePrivately(inSync("membership.json"), R"({"version": 2})"));
    restart();
    EXPECT_EQ(client().joined(), nullptr);
    EXPECT_EQ(bytesOf(inSync("membership.json")), R"({"version": 2})");
}

} // namespace
} // namespace orime::test
