#include <QSignalSpy>
#include <QTest>

#include "app/player/storage/schema.h"
#include "tests/profile/support/profile_fixture.h"

namespace orime::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class Faults : public WithProfile {
protected:
    void winAndBackUp(const std::string& folds) {
        win(*profile, shape(folds));
        profile->backups().makeAutomatic();
        profile->flush();
        clock.advance(std::chrono::days(1));
    }

    QFileInfoList filesIn(const QString& name) const {
        return QDir(folder() + '/' + name).entryInfoList(QDir::Files, QDir::Name);
    }

    /// Closes the profile, and gives the file as it then is.
    QByteArray overwrite(qsizetype offset, const QByteArray& bytes) {
        profile.reset();
        const QByteArray changed = bytesOf(databaseFile()).replace(offset, bytes.size(), bytes);
        writeFile(databaseFile(), changed);
        return changed;
    }

    qsizetype pageOf(const QString& table) {
        const qsizetype page = sql("SELECT rootpage FROM sqlite_master WHERE name = '" + table + "'").toInt();
        return (page - 1) * sql("PRAGMA page_size").toInt();
    }

    const QByteArray junk = QByteArray(200, 'x');
};

using SlowFaults = Faults;

TEST_F(Faults, ADamagedFileIsSetAsideAndTheBackupOpens) {
    winAndBackUp("W4");
    for (const qsizetype offset : {pageOf("open_attempts"), qsizetype{0}, qsizetype{100}}) {
        SCOPED_TRACE(offset);
        const QByteArray damaged = overwrite(offset, junk);
        reopen();
        EXPECT_THAT(told(), AllOf(HasSubstr("damaged.db"), HasSubstr("automatic backup of")));
        EXPECT_EQ(bytesOf(filesIn("set-aside").last().filePath()), damaged);
        EXPECT_EQ(starsOf(*profile, shape("W4")), 3);
        EXPECT_TRUE(profile->isSaving());
    }
    EXPECT_EQ(filesIn("set-aside").size(), 3);
}

TEST_F(Faults, AnEmptiedFileOpensTheBackup) {
    winAndBackUp("W4");
    profile.reset();
    writeFile(databaseFile(), {});
    reopen();
    EXPECT_THAT(told(), HasSubstr("missing"));
    EXPECT_EQ(starsOf(*profile, shape("W4")), 3);
}

TEST_F(Faults, ADamagedBackupIsPassedOverForAnOlderOne) {
    winAndBackUp("W4");
    winAndBackUp("N4");
    overwrite(0, junk);
    QFile::resize(filesIn("backups").last().filePath(), 5000);
    reopen();
    EXPECT_THAT(told(), HasSubstr("25"));
    EXPECT_EQ(starsOf(*profile, shape("W4")), 3);
    EXPECT_EQ(starsOf(*profile, shape("N4")), 0);
}

TEST_F(Faults, WithNoBackupANewProfileStarts) {
    overwrite(0, junk);
    reopen();
    EXPECT_THAT(told(), HasSubstr("a new profile"));
    win(*profile, shape("W4"));
    reopen();
    EXPECT_EQ(told(), "");
    EXPECT_EQ(starsOf(*profile, shape("W4")), 3);
}

TEST_F(Faults, DamageFoundDuringPlayCostsNoStarsAndSpoilsNoBackup) {
    winAndBackUp("W4");
    win(*profile, shape("N4"));
    play(*profile, shape("W4 S4"), "W4");
    putPack(*profile, "mine", packFile("", {"E2"}));
    overwrite(pageOf("wins"), junk);
    reopen();
    ASSERT_EQ(told(), "");
    profile->backups().makeAutomatic();
    EXPECT_THAT(told(), HasSubstr("damaged"));
    reopen();
    EXPECT_EQ(starsOf(*profile, shape("N4")), 3);
    EXPECT_TRUE(profile->attempts().isOpen(shape("W4 S4")));
    EXPECT_THAT(packsOf(*profile), testing::ElementsAre(": E2="));
    EXPECT_EQ(sql("PRAGMA integrity_check"), "ok");
}

TEST_F(Faults, OnlyTheLastSevenDaysOfBackupsAreKept) {
    for (int day = 0; day < 9; ++day) {
        profile->backups().makeAutomatic();
        winAndBackUp("W4");
    }
    ASSERT_EQ(filesIn("backups").size(), 7);
    EXPECT_EQ(filesIn("backups").first().fileName(), "000003_2026-12-27.orime-backup");
}

TEST_F(Faults, OneBadRecordIsSetAsideAndTheRestOpens) {
    playSampleHistory(*profile, clock);
    int setAside = 0;
    for (const char* harm : {"INSERT INTO stars VALUES ('x', 'many')",
                             "INSERT INTO dailies VALUES ('2026-13-45', 'shape', 3, 1, 3, 0)",
                             "UPDATE wins SET par = -1 WHERE id = 1",
                             "UPDATE open_attempts SET goal = '{\"mode\": 7' WHERE mode = 'colour'",
                             "UPDATE open_attempts SET moves = 'W4 W4'"}) {
        SCOPED_TRACE(harm);
        sql(harm);
        reopen();
        profile->attempts().newestOpen();
        profile->wins().statistics().waitForFinished();
        EXPECT_THAT(told(), HasSubstr("1 saved record"));
        EXPECT_EQ(starsOf(*profile, shape("W4")), 3);
        EXPECT_EQ(profile->wins().streak(), 2);
        EXPECT_EQ(sql("SELECT count(*) FROM set_aside").toInt(), ++setAside);
    }
    EXPECT_THAT(sql("SELECT record FROM set_aside").toString().toStdString(), HasSubstr("W4 W4"));
    reopen();
    EXPECT_EQ(told(), "");
}

TEST_F(Faults, ANewerProfileIsLeftUntouched) {
    winAndBackUp("W4");
    sql(QString("PRAGMA user_version = %1").arg(migrations().size() + 1));
    const QByteArray before = bytesOf(databaseFile());
    reopen();
    EXPECT_FALSE(profile->isSaving());
    winAndBackUp("N4");
    EXPECT_EQ(starsOf(*profile, shape("N4")), 3);
    EXPECT_THAT(told(), HasSubstr("newer version"));
    EXPECT_EQ(notices.size(), 1);
    EXPECT_ANY_THROW(restoreFrom(*profile, filesIn("backups").first().filePath()));
    profile.reset();
    EXPECT_EQ(bytesOf(databaseFile()), before);
    EXPECT_EQ(filesIn("backups").size(), 1);
}

TEST_F(Faults, AReadOnlyProfileOpensAndPlaysOn) {
    win(*profile, shape("W4"));
    // Permissions do not bind an administrator. This byte makes SQLite open the file as it would without
    // them.
    constexpr int kWriteVersionOffset = 18;
    const QByteArray before = overwrite(kWriteVersionOffset, "\x03");
    reopen();
    EXPECT_EQ(starsOf(*profile, shape("W4")), 3);
    win(*profile, shape("W4 S4"));
    EXPECT_THAT(told(), AllOf(HasSubstr("not being saved"), HasSubstr("readonly")));
    EXPECT_EQ(notices.size(), 1);
    EXPECT_FALSE(profile->isSaving());
    EXPECT_EQ(starsOf(*profile, shape("W4 S4")), 3);
    EXPECT_EQ(bytesOf(databaseFile()), before);
}

TEST_F(Faults, WithNoFolderItPlaysOnAndSavesByItselfOnceItCan) {
    profile.reset();
    QDir(folder()).removeRecursively();
    writeFile(folder(), "a file in the way");
    reopen();
    win(*profile, shape("W4"));
    EXPECT_THAT(told(), HasSubstr("not being saved"));
    QFile::remove(folder());
    EXPECT_TRUE(QTest::qWaitFor([&] { return profile->isSaving(); }, 60'000));
    EXPECT_EQ(starsOf(Profile(folder(), clock), shape("W4")), 3);
}

TEST_F(Faults, AMigrationHappensWholeOrNotAtAll) {
    win(*profile, shape("W4"));
    profile.reset();
    Database database(databaseFile());
    std::vector<Migration> steps(migrations().begin(), migrations().end());
    steps.push_back({"ALTER TABLE stars ADD COLUMN note TEXT DEFAULT 'kept'", "NOT SQL"});
    EXPECT_THROW(migrate(database, steps), StorageError);
    EXPECT_EQ(checkedVersion(database), std::ssize(migrations()));

    steps.back().removeLast();
    migrate(database, steps);
    EXPECT_EQ(checkedVersion(database, steps), std::ssize(steps));
    EXPECT_EQ(database.value("SELECT note FROM stars"), "kept");
}

TEST_F(Faults, ARecoveredKeyOutlastsTheBackupThatItCameFrom) {
    joinAs(*profile, "ann");
    winAndBackUp("W4");
    sql("UPDATE keys SET seed = 'cut'");
    sql("UPDATE membership SET seed = 'cut'");
    reopen();
    EXPECT_THAT(told(), HasSubstr("recovered from a backup"));
    for (int day = 0; day < 9; ++day) {
        winAndBackUp("W4");
    }
    EXPECT_EQ(filesIn("backups").size(), 7);
    overwrite(0, junk);
    reopen();
    EXPECT_EQ(memberIn(*profile), "ann");
    EXPECT_THAT(keysOf(*profile, {"ann"}), testing::ElementsAre("a.example:443 ann"));
}

TEST_F(Faults, AKeyThatOnlyADamagedFileHasIsTakenFromThere) {
    winAndBackUp("W4");
    joinAs(*profile, "ann");
    overwrite(pageOf("stars"), junk);
    reopen();
    EXPECT_THAT(told(), HasSubstr("automatic backup of"));
    EXPECT_EQ(memberIn(*profile), "ann");
}

TEST_F(Faults, APackThatMakesNoSenseIsSetAside) {
    putPack(*profile, "mine", packFile("", {"W4"}));
    putPack(*profile, "other", packFile("Other", {"N4", "S4"}));
    sql("UPDATE packs SET file = '{ cut' WHERE id = 'mine'");
    reopen();
    EXPECT_THAT(packsOf(*profile), testing::ElementsAre("Other: N4= S4="));
    EXPECT_THAT(told(), HasSubstr("1 saved record"));
    EXPECT_THAT(sql("SELECT record FROM set_aside").toString().toStdString(), HasSubstr("{ cut"));
}

TEST_F(SlowFaults, AProfileThatIsLockedAtTheStartIsReadBeforeAnythingIsWritten) {
    win(*profile, shape("N4"));
    play(*profile, shape("W4 S4"), "E2 hint");
    putPack(*profile, "mine", packFile("", {"W4:stored"}));
    joinAs(*profile, "ann");
    profile.reset();
    std::optional<Database> other(databaseFile());
    other->run("PRAGMA locking_mode = EXCLUSIVE");
    other->run("BEGIN EXCLUSIVE");
    reopen();
    EXPECT_FALSE(profile->isNew());
    other.reset();

    play(*profile, shape("W4 S4"), "W4");
    win(*profile, shape("S3"));
    profile->library().keep("mine", shape("E4").puzzle);
    ASSERT_TRUE(QSignalSpy(&*profile, &Profile::reloaded).wait(60'000));
    for (const char* when : {"at once", "after a restart"}) {
        SCOPED_TRACE(when);
        EXPECT_EQ(profile->attempts().begin(shape("W4 S4")).moves(), movesOf("E2 hint"));
        EXPECT_EQ(starsOf(*profile, shape("N4")), 3);
        EXPECT_EQ(starsOf(*profile, shape("S3")), 3);
        EXPECT_THAT(packsOf(*profile), testing::ElementsAre(": W4=stored E4="));
        EXPECT_EQ(memberIn(*profile), "ann");
        EXPECT_TRUE(profile->isSaving());
        reopen();
    }
}

TEST_F(SlowFaults, AFileThatStaysLockedLosesNothingOnceItIsFree) {
    Database other(databaseFile());
    other.run("BEGIN EXCLUSIVE");
    win(*profile, shape("W4"));
    ASSERT_TRUE(QTest::qWaitFor([&] { return !profile->isSaving(); }, 60'000));
    other.run("COMMIT");
    ASSERT_TRUE(QTest::qWaitFor([&] { return profile->isSaving(); }, 60'000));
    EXPECT_THAT(told(), AllOf(HasSubstr("locked"), HasSubstr("saved again")));
    EXPECT_EQ(other.value("SELECT count(*) FROM wins"), 1);
}

TEST_F(SlowFaults, AnAutomaticBackupFollowsAWinAStartAndAPuzzleThatIsMade) {
    const QString played = scratch.filePath("played before");
    {
        Profile earlier(played, clock);
        win(earlier, shape("N4"));
    }
    const Profile started(played, clock);
    win(*profile, shape("W4"));
    const QString made = scratch.filePath("only made puzzles");
    Profile maker(made, clock);
    maker.library().keep("mine", shape("W4").puzzle);
    const QString name = "/backups/000001_2026-12-25.orime-backup";
    EXPECT_TRUE(QTest::qWaitFor(
        [&] {
            return QFile::exists(folder() + name) && QFile::exists(played + name) &&
                   QFile::exists(made + name);
        },
        120'000));
}

} // namespace
} // namespace orime::test
