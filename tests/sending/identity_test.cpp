// The player stays one player, and keeps the key until the server has erased them.
#include <QDir>

#include "app/player/records/daily.h"
#include "sync/client/cache_files.h"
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
    EXPECT_TRUE(account().keys.empty());
}

TEST_F(Member, AProxysPageIsNoProofOfErasure) {
    answer("POST /v1/forget", Gateway::page(200));
    EXPECT_THAT(leave(), HasSubstr("not that of an Orime server"));
    EXPECT_EQ(account().keys.size(), 1);
    EXPECT_NE(client().joined(), nullptr);
}

TEST_F(Member, LeavingErasesTheKeysPlayerEvenIfTheSavedOneIsAnother) {
    const QString earlier = backUpProfile();
    const std::string alias = server.sql("SELECT alias FROM players");
    ASSERT_EQ(server.command({"remove", QString::fromStdString(alias)}).exitCode, 0);
    ASSERT_EQ(join(), "");
    ASSERT_TRUE(confirms());
    restoreFrom(player->profile(), earlier);
    EXPECT_EQ(leave(), "");
    EXPECT_EQ(players(), "0");
}

TEST_F(Member, LeavingDeletesNothingButItsOwnFiles) {
    ASSERT_TRUE(client::savePrivately(inSync("rankings/notes.txt"), "mine"));
    ASSERT_EQ(leave(), "");
    EXPECT_EQ(bytesUnder(inSync("")), "mine");
}

TEST_F(Sending, ARestoreFromBeforeTheJoinMakesNoSecondPlayer) {
    const QString earlier = backUpProfile();
    ASSERT_EQ(join(), "");
    restoreFrom(player->profile(), earlier);
    ASSERT_EQ(join(), "");
    EXPECT_EQ(players(), "1");
}

TEST_F(Member, DailiesMergedFromAnotherComputerAreSent) {
    const QString backup = scratch.filePath("other.orime-backup");
    {
        goTo(today());
        Profile other(scratch.filePath("other"), clock);
        win(other, requestFor(DailyOrigin{Mode::Colour, today()}));
        backUpTo(other, backup);
    }
    restoreFrom(player->profile(), backup, Restoring::Merge);
    ASSERT_TRUE(confirms());
    EXPECT_THAT(onServer(), HasSubstr("colour"));
    EXPECT_EQ(onServer(), counted());
}

TEST_F(Member, TheProfilesFileAloneIsTheSamePlayer) {
    player.reset();
    const QString copy = scratch.filePath("copy.db");
    ASSERT_TRUE(QFile::copy(folder() + "/profile.db", copy));
    ASSERT_TRUE(QDir(folder()).removeRecursively() && QDir().mkpath(folder()));
    ASSERT_TRUE(QFile::rename(copy, folder() + "/profile.db"));
    restart();
    winDaily(today(), Mode::Shape);
    ASSERT_TRUE(confirms());
    EXPECT_EQ(onServer(), counted());
    EXPECT_EQ(players(), "1");
}

TEST_F(Member, WhoMergesTheirBackupSendsNothingAsThem) {
    Player stranger(scratch.filePath("stranger"), clock);
    restoreFrom(stranger.profile(), backUpProfile(), Restoring::Merge, Identity::Keep);
    EXPECT_EQ(stranger.client().joined(), nullptr);
    ASSERT_EQ(troubleOf([&](const auto& done) { stranger.client().join(gateway.address(), &context, done); }),
              "");
    EXPECT_EQ(players(), "2");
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
    ASSERT_TRUE(player->profile().flush());
    EXPECT_EQ(bytesOf(folder() + "/profile.db").find(seed), std::string::npos);
}

TEST_F(Member, ANewPlayerUnderTheNewNameLeavesTheOldOneItsKey) {
    ASSERT_EQ(join(server.address(), JoinAs::NewPlayer), "");
    EXPECT_EQ(players(), "2");
    ASSERT_EQ(leave(), "");
    ASSERT_EQ(join(), "");
    EXPECT_EQ(players(), "1");
}

TEST_F(Member, ARecordCutShortIsSetAsideReportedAndRecovered) {
    int setAside = 0;
    for (const QString table : {"keys", "membership"}) {
        inProfile(QString("UPDATE %1 SET seed = 'cut'").arg(table));
        restart();
        ASSERT_NE(client().joined(), nullptr);
        ASSERT_TRUE(isTold("has been recovered from a backup"));
        EXPECT_TRUE(isTold("set aside"));
        winDaily(today(), table == "keys" ? Mode::Shape : Mode::Colour);
        ASSERT_TRUE(confirms());
        EXPECT_EQ(onServer(), counted());
        EXPECT_EQ(inProfile("SELECT count(*) FROM set_aside"), ++setAside);
    }
    EXPECT_EQ(players(), "1");
}

TEST_F(Member, ADamagedOrDeletedDatabaseGetsItsKeyBackFromABackup) {
    for (const int bytesLeft : {5000, 0}) {
        player.reset();
        ASSERT_TRUE(QFile::resize(folder() + "/profile.db", bytesLeft));
        restart();
        EXPECT_TRUE(isTold("automatic backup of"));
        ASSERT_NE(client().joined(), nullptr);
        ASSERT_TRUE(confirms());
    }
    EXPECT_EQ(players(), "1");
}

TEST_F(Member, AKeyWithNoBackupIsReportedLostOnce) {
    inProfile("UPDATE keys SET seed = 'cut'");
    inProfile("UPDATE membership SET seed = 'cut'");
    QDir(folder() + "/backups").removeRecursively();
    restart();
    EXPECT_EQ(client().joined(), nullptr);
    EXPECT_TRUE(isTold("no backup has it"));
    EXPECT_THAT(told, HasSubstr("set aside"));
    restart();
    ASSERT_EQ(join(), "");
    EXPECT_EQ(told, "");
}

TEST_F(Member, AMembershipWithNoBackupSaysHowToCarryOn) {
    inProfile("UPDATE membership SET seed = 'cut'");
    QDir(folder() + "/backups").removeRecursively();
    restart();
    EXPECT_TRUE(isTold("Join the server again"));
    ASSERT_EQ(join(), "");
    EXPECT_EQ(players(), "1");
}

} // namespace
} // namespace orime::test
