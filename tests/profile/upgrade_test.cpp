// What 1.0.0 and 1.1.0 kept beside their database comes into it.
#include <QRegularExpression>
#include <QSettings>

#include "tests/profile/support/is_private.h"
#include "tests/profile/support/profile_fixture.h"
#include "tests/profile/support/stored.h"
#include "tests/support/vectors.h"

namespace orime::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Key;

/// A closed profile of a released version, with two packs and a membership.
class Upgrades : public WithProfile, public testing::WithParamInterface<int> {
protected:
    void SetUp() override {
        profile.reset();
        ASSERT_TRUE(QFile::remove(databaseFile()));
        writeFile(databaseFile(), fixture(".db"));
        writeFile(inFolder("puzzles/mine.orime"), packFile("", {"W4:book", "N4"}));
        writeFile(inFolder(pack), packFile("Homework", {"S3", "E2"}));
        key = writeReleasedIdentity(folder(), "ann");
    }

    static QByteArray fixture(const std::string& ending) {
        return bytesOf(QString::fromStdU16String(
            dataFile("profile_v" + std::to_string(GetParam()) + ending).u16string()));
    }

    QString inFolder(const QString& name) const { return folder() + '/' + name; }

    /// As the released game would make it of the folder now.
    void writeReleasedBackup(const QString& path) const {
        writeFile(path, fixture(".orime-backup"));
        Database released(path);
        released.run("DELETE FROM files");
        for (const auto& [name, content] : filesUnder(folder())) {
            if (name.starts_with("puzzles/") || name.starts_with("sync/")) {
                released.run("INSERT INTO files VALUES (?, ?)",
                             {QString::fromStdString(name), QByteArray::fromStdString(content)});
            }
        }
    }

    static void expectWhole(Profile& opened) {
        EXPECT_EQ(starsOf(opened, shape("W4")), 3);
        EXPECT_THAT(packsOf(opened), ElementsAre(": W4=book N4=", "Homework: S3= E2="));
        const client::Membership membership = opened.account().account().membership.value();
        EXPECT_EQ(membership.key, keyNamed("ann"));
        EXPECT_EQ(membership.session.alias, "ann");
        EXPECT_EQ(membership.credential, "c");
        EXPECT_EQ(membership.joinCode, "7b");
        EXPECT_THAT(membership.receipt, ElementsAre("2026-12-24-0000-0123"));
        EXPECT_EQ(membership.server.name, "Club");
    }

    const QString pack = "puzzles/pack-" + QString(32, 'a') + ".orime";
    QString key;
};

TEST_P(Upgrades, LeaveOnePrivateFileThatIsTheWholePlayer) {
    reopen();
    EXPECT_EQ(told(), "");
    profile->settings().setPlayerName("Ann");
    profile.reset();
    EXPECT_THAT(QDir(folder())
                    .entryList(QDir::AllEntries | QDir::NoDotAndDotDot)
                    .filter(QRegularExpression("^(?!device.ini)")),
                ElementsAre("profile.db"));
    EXPECT_TRUE(isPrivate(databaseFile()));

    writeFile(scratch.filePath("elsewhere/profile.db"), bytesOf(databaseFile()));
    Profile copy(scratch.filePath("elsewhere"), clock);
    expectWhole(copy);
    EXPECT_TRUE(isPrivate(scratch.filePath("elsewhere/profile.db")));
}

TEST_P(Upgrades, TakeABackupsFilesToo) {
    writeReleasedBackup(backup);
    const QByteArray before = bytesOf(backup);
    for (const Restoring how : {Restoring::Replace, Restoring::Merge}) {
        const QTemporaryDir empty;
        Profile fresh(empty.path(), clock);
        EXPECT_EQ(restoreFrom(fresh, backup, how), QStringList());
        expectWhole(fresh);
    }
    EXPECT_EQ(bytesOf(backup), before);
}

TEST_P(Upgrades, TakeDraftsAuthorshipAndTheQueueOfProofsOutOfTheSettings) {
    sql("INSERT INTO settings VALUES ('studio/draft/shape', 'folds'), ('studio/changes/k', ''), "
        "('library/borrowed/k', 1), ('unproven', 'ORM1-A ORM1-B'), ('library/playing', 'mine.orime')");
    reopen();
    EXPECT_EQ(profile->library().draft("draft/shape"), "folds");
    EXPECT_TRUE(profile->library().isBorrowed("k"));
    EXPECT_THAT(profile->wins().unproven(), ElementsAre("ORM1-A", "ORM1-B"));
    EXPECT_NE(profile->library().find(profile->settings().value("library/playing").toString()), nullptr);
    EXPECT_EQ(sql("SELECT count(*) FROM settings WHERE name GLOB 'studio*' OR name = 'unproven'"), 0);
}

TEST_P(Upgrades, NameWhatTheyCannotReadAndLeaveItAndOtherFilesAlone) {
    writeFile(inFolder("puzzles/imported-opened.orime"), "{ cut");
    writeFile(inFolder("puzzles/By hand.orime"), packFile("By hand", {"S2", "S5"}));
    writeFile(inFolder("puzzles/letter.txt"), "a private letter");
    writeFile(inFolder("sync/outbox/notes.txt"), "private notes");
    reopen();
    EXPECT_THAT(told(), AllOf(HasSubstr("1 file"), HasSubstr("puzzles/imported-opened.orime")));
    EXPECT_THAT(packsOf(*profile), testing::Contains("By hand: S2= S5="));
    EXPECT_THAT(filesUnder(inFolder("puzzles")),
                ElementsAre(Key("By hand.orime"), Key("imported-opened.orime"), Key("letter.txt")));
    EXPECT_THAT(filesUnder(inFolder("sync")), ElementsAre(Key("outbox/notes.txt")));
    EXPECT_FALSE(bytesOf(databaseFile()).contains("private"));

    profile->library().removePack("By hand");
    reopen();
    EXPECT_EQ(told(), "");
    expectWhole(*profile);
}

TEST_P(Upgrades, KeepKeysThatWereNotInUseBehindTheOneThatWas) {
    const QTemporaryDir other;
    writeFile(inFolder(key + ".other-0123"),
              bytesOf(other.filePath(writeReleasedIdentity(other.path(), "ben"))));
    reopen();
    EXPECT_THAT(keysOf(*profile, {"ann", "ben"}), ElementsAre("a.example:443 ann", "a.example:443 ben"));
}

TEST_P(Upgrades, GetAKeyThatWasCutShortBackFromABackup) {
    writeReleasedBackup(inFolder("backups/000001_2026-12-24.orime-backup"));
    ASSERT_TRUE(QFile::resize(inFolder(key), 20));
    reopen();
    EXPECT_THAT(told(), AllOf(HasSubstr(key.toStdString()), HasSubstr("recovered from a backup")));
    expectWhole(*profile);
}

TEST_P(Upgrades, OfADamagedDatabaseTakeTheBackupAndTheNewerFilesBesideIt) {
    const QByteArray newer = bytesOf(inFolder("puzzles/mine.orime"));
    writeFile(inFolder("puzzles/mine.orime"), packFile("", {"W4:older"}));
    writeReleasedBackup(inFolder("backups/000001_2026-12-24.orime-backup"));
    writeFile(inFolder("puzzles/mine.orime"), newer);
    ASSERT_TRUE(QDir(inFolder("sync")).removeRecursively());
    writeFile(databaseFile(), QByteArray(500, 'x'));
    reopen();
    EXPECT_THAT(told(), HasSubstr("automatic backup of"));
    expectWhole(*profile);
}

TEST_P(Upgrades, OfADamagedDatabaseWithNoBackupStillTakeTheFiles) {
    writeFile(databaseFile(), QByteArray(500, 'x'));
    reopen();
    EXPECT_THAT(told(), HasSubstr("a new profile"));
    win(*profile, shape("W4"));
    expectWhole(*profile);
}

INSTANTIATE_TEST_SUITE_P(FromVersion, Upgrades, testing::Values(1, 3), testing::PrintToStringParamName());

using UpgradesOfVersion1 = Upgrades;
using UpgradesOfVersion3 = Upgrades;

TEST_P(UpgradesOfVersion1, GiveTheDeviceItsSoundUnlessItHasOne) {
    sql("INSERT OR REPLACE INTO settings VALUES ('volume', 'loud'), ('sound', 'mute')");
    writeFile(inFolder("device.ini"), "[General]\nsound=on\n");
    reopen();
    const QSettings device(inFolder("device.ini"), QSettings::IniFormat);
    EXPECT_EQ(device.value("volume"), "loud");
    EXPECT_EQ(device.value("sound"), "on");
}

TEST_P(UpgradesOfVersion3, TakeBackARestoreThatWasKilledHalfway) {
    ASSERT_TRUE(QFile::rename(inFolder("puzzles/mine.orime"), inFolder("puzzles/.old-1-0")));
    writeFile(inFolder("puzzles/mine.orime"), packFile("", {"S2:of the backup"}));
    writeFile(inFolder("puzzles/new.orime"), packFile("New", {"S5"}));
    writeFile(inFolder("restore.journal"), R"({"id": "1", "files": [
        {"name": "puzzles/mine.orime", "old": "puzzles/.old-1-0"}, {"name": "puzzles/new.orime", "old": ""}]})");
    reopen();
    expectWhole(*profile);
}

INSTANTIATE_TEST_SUITE_P(, UpgradesOfVersion1, testing::Values(1));
INSTANTIATE_TEST_SUITE_P(, UpgradesOfVersion3, testing::Values(3));

} // namespace
} // namespace orime::test
