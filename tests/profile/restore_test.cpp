#include <QSignalSpy>
#include <QTest>
#include <QTranslator>

#include "tests/profile/support/profile_fixture.h"
#include "tests/profile/support/stored.h"

namespace orime::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

using Restores = WithProfile;

TEST_F(Restores, KeepEveryKey) {
    joinAs(*profile, "first");
    backUpTo(*profile, backup);
    profile->account().save({});
    joinAs(*profile, "second");
    joinAs(*profile, "since", "b.example:443");
    restoreFrom(*profile, backup);
    EXPECT_THAT(keysOf(*profile, {"first", "second", "since"}),
                ElementsAre("a.example:443 first", "b.example:443 since", "a.example:443 second"));
}

TEST_F(Restores, TakeNoIdentityAndNoNameUnlessAskedTo) {
    Profile ann(scratch.filePath("ann"), clock);
    ann.settings().setPlayerName("Ann");
    joinAs(ann, "ann");
    win(ann, shape("W4"));
    backUpTo(ann, backup);
    profile->settings().setPlayerName("Ben");
    for (const Restoring how : {Restoring::Merge, Restoring::Replace}) {
        restoreFrom(*profile, backup, how, Identity::Keep);
        EXPECT_EQ(starsOf(*profile, shape("W4")), 3);
        EXPECT_EQ(memberIn(*profile), "");
        EXPECT_FALSE(bytesOf(databaseFile()).contains(keyNamed("ann").seed().c_str()));
    }
    EXPECT_EQ(sql("SELECT name FROM player"), "Ben");
}

TEST_F(Restores, AndBackupsLeaveOtherPlayersAndTheDeviceAlone) {
    const QStringList beside{"device.ini", "players.json", "players/2/profile.db", "puzzles/thesis.txt",
                             "sync/notes.txt"};
    for (const QString& name : beside) {
        writeFile(folder() + '/' + name, "not for the backup");
    }
    backUpTo(*profile, backup);
    EXPECT_FALSE(bytesOf(backup).contains("not for the backup"));
    for (const Restoring how : {Restoring::Replace, Restoring::Merge}) {
        restoreFrom(*profile, backup, how);
        for (const QString& name : beside) {
            EXPECT_EQ(bytesOf(folder() + '/' + name), "not for the backup");
        }
    }
}

TEST_F(Restores, AndBackupsNeverWaitForTheDiskAndLoseNoWinMadeMeanwhile) {
    win(*profile, shape("W4"));
    backUpTo(*profile, backup);
    win(*profile, shape("N4"));
    ASSERT_TRUE(profile->flush());
    std::vector<std::string> faults;
    const auto done = [&](const Transfer& transfer) { faults.push_back(transfer.fault.toStdString()); };
    const QSignalSpy restored(&*profile, &Profile::reloaded);
    Database other(databaseFile());
    other.run("BEGIN EXCLUSIVE");
    profile->backups().backUp(scratch.filePath("second"), &*profile, done);
    profile->backups().restore(scratch.filePath("absent"), Restoring::Merge, Identity::Keep, &*profile, done);
    profile->backups().restore(backup, Restoring::Replace, Identity::Keep, &*profile, done);
    win(*profile, shape("S4"));
    other.run("COMMIT");

    ASSERT_TRUE(QTest::qWaitFor([&] { return faults.size() == 3; }, 60'000));
    EXPECT_THAT(faults, ElementsAre("", HasSubstr("absent"), ""));
    EXPECT_EQ(restored.size(), 1);
    EXPECT_EQ(starsOf(*profile, shape("W4")), 3);
    EXPECT_EQ(starsOf(*profile, shape("N4")), 0);
    EXPECT_EQ(starsOf(*profile, shape("S4")), 3);
}

TEST_F(Restores, AnAutomaticBackupThatFailsIsToldOf) {
    writeFile(folder() + "/backups", "a file in the way");
    profile->backups().makeAutomatic();
    EXPECT_THAT(told(), HasSubstr("automatic backup could not be made"));
}

/// A profile that loses its database during play, before any backup.
class DeletedDatabase : public Restores {
protected:
    void SetUp() override {
        if (kIsWindows) {
            GTEST_SKIP() << "an open file cannot be deleted";
        }
        playSampleHistory(*profile, clock);
        putPack(*profile, "mine", packFile("", {"W4"}));
        profile->library().setDraft("drawing", "a line");
        joinAs(*profile, "ann");
        ASSERT_TRUE(profile->flush());
        before = rowsOf(databaseFile(), tables);
        ASSERT_TRUE(QFile::remove(databaseFile()));
    }

    const QStringList tables = kProgressTables + kOtherTables;
    std::multiset<std::string> before;
};

TEST_F(DeletedDatabase, IsWrittenAgainAtTheNextWin) {
    win(*profile, shape("S3"));
    EXPECT_THAT(told(), AllOf(HasSubstr("missing"), Not(HasSubstr("not being saved"))));
    EXPECT_THAT(rowsOf(databaseFile(), tables), testing::IsSupersetOf(before));
    reopen();
    EXPECT_EQ(starsOf(*profile, shape("S3")), 3);
    EXPECT_EQ(profile->wins().statistics().result().wins, 7);
}

TEST_F(DeletedDatabase, IsWrittenAgainWhenTheGameEnds) {
    profile.reset();
    EXPECT_EQ(rowsOf(databaseFile(), tables), before);
}

TEST_F(DeletedDatabase, IsWrittenAgainBeforeABackup) {
    backUpTo(*profile, backup);
    EXPECT_EQ(rowsOf(backup, tables), before);
}

TEST_F(Restores, RowsOfAnUnknownModeAreLeftAloneThroughout) {
    win(*profile, shape("W4"));
    sql("INSERT INTO dailies VALUES ('2026-12-25', 'future', 3, 1, 2, 0)");
    sql("INSERT INTO open_attempts VALUES ('shared', 'future', '', 'k', '{}', '?', 2, '', '2026-12-25', 0, "
        "'?', 1, '?', 0)");
    sql("INSERT INTO wins VALUES (NULL, 'daily', 'future', '2026-12-25', 'k', '', '2026-12-25', "
        "'2026-12-25', '? ?', 2, 0, 2, 1, 5)");
    const auto before = rowsOf(databaseFile(), kProgressTables);
    const auto expectUntouched = [&] {
        profile->attempts().newestOpen();
        EXPECT_EQ(profile->wins().statistics().result().wins, 1);
        EXPECT_TRUE(profile->wins().logsToSend(Date{}).result().empty());
        EXPECT_THAT(told(), Not(HasSubstr("record")));
        EXPECT_EQ(rowsOf(databaseFile(), kProgressTables + QStringList{"set_aside"}), before);
    };
    reopen();
    expectUntouched();
    backUpTo(*profile, backup);
    for (const Restoring how : {Restoring::Replace, Restoring::Merge}) {
        restoreFrom(*profile, backup, how);
        expectUntouched();
    }
    if (!kIsWindows) {
        profile->backups().makeAutomatic();
        ASSERT_TRUE(profile->flush());
        ASSERT_TRUE(QFile::remove(databaseFile()));
        profile->settings().set("theme", "dark");
        EXPECT_THAT(told(), HasSubstr("automatic backup of"));
        expectUntouched();
    }

    Profile other(scratch.filePath("other"), clock);
    restoreFrom(other, backup, Restoring::Merge);
    EXPECT_EQ(rowsOf(scratch.filePath("other/profile.db"), kProgressTables), before);
}

/// Marks every text that passes through it.
class MarkingTranslator final : public QTranslator {
public:
    bool isEmpty() const override { return false; }
    QString translate(const char* /*context*/, const char* text, const char* /*comment*/,
                      int /*count*/) const override {
        return QString("«%1»").arg(text);
    }
};

TEST_F(Restores, NoticesOfTheOpeningAreInTheLanguageThatIsChosenAfterIt) {
    sql("INSERT INTO stars VALUES ('x', 'many')");
    reopen();
    writeFile(scratch.filePath("damaged/profile.db"), QByteArray(500, 'x'));
    const Profile damaged(scratch.filePath("damaged"), clock);
    const QSignalSpy ofDamage(&damaged, &Profile::noticed);
    MarkingTranslator translator;
    QCoreApplication::installTranslator(&translator);
    EXPECT_THAT(told(), HasSubstr("«1 saved record"));
    EXPECT_THAT(ofDamage.value(0).value(0).toString().toStdString(),
                AllOf(HasSubstr("«Your profile was damaged"), HasSubstr("«There was no sound backup")));
}

} // namespace
} // namespace orime::test
