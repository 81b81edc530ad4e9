#include <QSignalSpy>

#include "generator/content/levels.h"
#include "generator/formats/puzzle_file.h"
#include "geometry/input_error.h"
#include "geometry/notation.h"
#include "tests/profile/support/is_private.h"
#include "tests/profile/support/profile_fixture.h"
#include "tests/support/vectors.h"

namespace orime::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

class BackupFiles : public WithProfile {
protected:
    static QString fixture(const std::string& name) {
        return QString::fromStdU16String(dataFile(name).u16string());
    }

    void expectSampleResults() {
        const Date today = clock.today();
        const std::chrono::days day(1);
        EXPECT_EQ(starsOf(*profile, shape("W4")), 3);
        EXPECT_EQ(starsOf(*profile, shape("SW12 SE-4")), 2);
        EXPECT_EQ(profile->wins().dailyResults(),
                  (DailyResults{{{today - 11 * day, Mode::Shape}, {3, std::nullopt, 1, movesOf("N4")}},
                                {{today - 2 * day, Mode::Shape}, {3, Score{2, 0}, 2, movesOf("W4 S4")}},
                                {{today - day, Mode::Colour}, {3, Score{1, 0}, 2, movesOf("E1 undo W3")}}}));
        EXPECT_EQ(profile->wins().streak(), 2);
        EXPECT_THAT(profile->wins().logsToSend(today - day).result(),
                    ElementsAre(DailyLog{today - day, Mode::Colour, movesOf("E1 undo W3")}));
        EXPECT_THAT(profile->practice().recentWins(Mode::Shape), ElementsAre(Result{{2, 0}, 1, false, 2}));
        EXPECT_THAT(profile->practice().practised(Mode::Shape).result(),
                    ElementsAre(shape("E4").puzzle.goal->likeness()));
        EXPECT_EQ(profile->wins().statistics().result(),
                  (Statistics{6, 4, {5, 1, 0, 0, 0}, {{today - 2 * day, 3}, {today - day, 3}}, 3}));
        EXPECT_EQ(profile->wins().bestWin(keyOf(*shape("W4").puzzle.goal)),
                  (BestWin{3, 1, true, parseFolds("W4")}));
        EXPECT_EQ(profile->wins().bestWin(keyOf(*shape("SW12 SE-4").puzzle.goal)),
                  (BestWin{2, 2, false, parseFolds("SW12 SE-4")}));
        EXPECT_EQ(profile->wins().highestParWon(Mode::Shape), 2);
    }

    void expectSampleHistory() {
        expectSampleResults();
        const PlayRequest newest = profile->attempts().newestOpen().value();
        EXPECT_EQ(newest.puzzle.name, "折り目");
        EXPECT_EQ(profile->attempts().begin(newest).moves(), movesOf("E1"));
        EXPECT_EQ(profile->attempts().begin(shape("W4 S4 W2")).moves(), movesOf("W4 hint S4 undo"));
        EXPECT_EQ(profile->attempts().begin(shape("W4")).carriedHints(), 2);
        EXPECT_EQ(profile->settings().value("theme").toString(), "dark");
        EXPECT_EQ(profile->settings().value("volume").toDouble(), 0.25);
        EXPECT_TRUE(profile->settings().value("muted").toBool());
        EXPECT_EQ(profile->settings().value("window").toByteArray(), QByteArray("\x00\xff", 2));
        EXPECT_EQ(profile->settings().value("unset", 7).toInt(), 7);
        EXPECT_EQ(told(), "");
    }

    void expectLaterSampleHistory(int wins = 8) {
        EXPECT_EQ(starsOf(*profile, shape("SW12 SE-4")), 2);
        EXPECT_EQ(profile->wins().dailyResults().size(), 4);
        EXPECT_EQ(profile->wins().dailyResult(clock.today(), Mode::Tone),
                  (DailyResult{3, Score{2, 0}, 3, movesOf("E1b undo W2b S2")}));
        EXPECT_EQ(profile->wins().streak(), 3);
        EXPECT_EQ(profile->wins().statistics().result().wins, wins);
        EXPECT_EQ(profile->practice().rating(Mode::Shape).rounded(), 1401);
        EXPECT_EQ(profile->practice().rating(Mode::Tone).rounded(), 1492);
        EXPECT_EQ(profile->practice().practised(Mode::Tone).result().size(), 2);
        EXPECT_EQ(profile->attempts().begin(shape("W4 S4 W2")).moves(), movesOf("W4 hint S4 undo"));
        EXPECT_EQ(profile->attempts().notesOf(shape("W4 S4 W2")), (Notes{parseFolds("W2"), {0, 3}, {1}}));
        EXPECT_EQ(profile->settings().value("theme").toString(), "dark");
        EXPECT_EQ(told(), "");
    }

    void expectSampleOfVersion4() {
        expectLaterSampleHistory(9);
        EXPECT_EQ(starsOf(*profile, {chaptersOf(Mode::Cut)[0].puzzles[1], SharedOrigin{}}), 3);
        EXPECT_EQ(profile->attempts().begin({openPuzzle("ribbon: NW2 NE6"), SharedOrigin{}}).moves(),
                  movesOf("NW2"));
        const SetOrigin inSet{std::string(32, 'a'), 2};
        EXPECT_EQ(profile->attempts().begin(shape("S3 E3", inSet)).moves(), movesOf("S3"));
        EXPECT_EQ(profile->attempts().recent().result().size(), 9);
        EXPECT_EQ(profile->library().draft("drawing"), "a line");
        EXPECT_THAT(packsOf(*profile), ElementsAre(": W4=book N4="));
        EXPECT_EQ(memberIn(*profile), "not a real player");
        EXPECT_THAT(keysOf(*profile, {"not a real player"}), ElementsAre("a.example:443 not a real player"));
        const auto& unsent = profile->account().account().unsent;
        ASSERT_EQ(unsent.size(), 1);
        EXPECT_EQ(protocol::LogRequest::parse(unsent.begin()->second.body).moves, movesOf("W2b S2"));
    }
};

TEST_F(BackupFiles, TheSampleHistoryReadsTheSameBeforeAndAfterARestart) {
    playSampleHistory(*profile, clock);
    expectSampleHistory();
    reopen();
    expectSampleHistory();
}

// These fixtures are never written again: every later version must open them whole.
TEST_F(BackupFiles, AProfileOfVersion1OpensWhole) {
    profile.reset();
    writeFile(databaseFile(), bytesOf(fixture("profile_v1.db")));
    reopen();
    expectSampleHistory();
}

TEST_F(BackupFiles, ABackupOfVersion1RestoresWhole) {
    const QStringList notes = restoreFrom(*profile, fixture("profile_v1.orime-backup"));
    expectSampleHistory();
    EXPECT_THAT(notes.join(' ').toStdString(), HasSubstr("sync/key: it is not one of the game’s files"));
}

TEST_F(BackupFiles, AProfileOfVersion3OpensWhole) {
    profile.reset();
    writeFile(databaseFile(), bytesOf(fixture("profile_v3.db")));
    reopen();
    expectLaterSampleHistory();
}

TEST_F(BackupFiles, ABackupOfVersion3RestoresWhole) {
    const QStringList notes = restoreFrom(*profile, fixture("profile_v3.orime-backup"));
    expectLaterSampleHistory();
    EXPECT_THAT(notes.join(' ').toStdString(), HasSubstr("sync/key: it is not one of the game’s files"));
}

TEST_F(BackupFiles, AProfileOfVersion4OpensWhole) {
    profile.reset();
    writeFile(databaseFile(), bytesOf(fixture("profile_v4.db")));
    reopen();
    expectSampleOfVersion4();
}

TEST_F(BackupFiles, ABackupOfVersion4RestoresWhole) {
    EXPECT_EQ(ownerOf(*profile, fixture("profile_v4.orime-backup")).name, "Ännchen");
    restoreFrom(*profile, fixture("profile_v4.orime-backup"));
    expectSampleOfVersion4();
}

TEST_F(BackupFiles, CarryEverythingAndKeepThePresentProfileAside) {
    playSampleHistory(*profile, clock);
    joinAs(*profile, "first");
    putPack(*profile, "mine", packFile("", {"W4:book"}));
    profile->library().setDraft("drawing", "a line");
    backUpTo(*profile, backup);

    win(*profile, shape("S4"));
    joinAs(*profile, "second");
    profile->library().removePack("mine");
    profile->library().setDraft("drawing", {});
    putPack(*profile, "later", packFile("Later", {"N4"}));
    const QSignalSpy reloaded(&*profile, &Profile::reloaded);
    restoreFrom(*profile, backup);
    EXPECT_EQ(reloaded.size(), 1);
    expectSampleHistory();
    EXPECT_EQ(starsOf(*profile, shape("S4")), 0);
    EXPECT_EQ(memberIn(*profile), "first");
    EXPECT_THAT(packsOf(*profile), ElementsAre(": W4=book"));
    EXPECT_EQ(profile->library().draft("drawing"), "a line");
    EXPECT_TRUE(isPrivate(databaseFile()));
    EXPECT_TRUE(isPrivate(backup));

    restoreFrom(*profile, folder() + "/set-aside/000001_before-restore.orime-backup");
    reopen();
    EXPECT_EQ(starsOf(*profile, shape("S4")), 3);
    EXPECT_EQ(memberIn(*profile), "second");
}

TEST_F(BackupFiles, NameTheirPlayerAndTellWhetherTheyAreSomeoneElseOnline) {
    backUpTo(*profile, backup);
    EXPECT_FALSE(ownerOf(*profile, backup).hasOtherIdentity);
    profile->settings().setPlayerName("Ann");
    joinAs(*profile, "Swift Heron");
    backUpTo(*profile, backup);
    EXPECT_FALSE(ownerOf(*profile, backup).hasOtherIdentity);

    Profile ben(scratch.filePath("ben"), clock);
    const BackupOwner owner = ownerOf(ben, backup);
    EXPECT_EQ(owner.name, "Ann");
    EXPECT_EQ(owner.alias, "Swift Heron");
    EXPECT_EQ(owner.server, "a.example:443");
    EXPECT_TRUE(owner.hasOtherIdentity);
}

TEST_F(BackupFiles, ABadFileIsRefusedByNameAndChangesNothing) {
    backUpTo(*profile, backup);
    const QByteArray sound = bytesOf(backup);
    playSampleHistory(*profile, clock);
    const auto expectRefusal = [&](const char* cause) {
        EXPECT_THAT([&] { restoreFrom(*profile, backup); },
                    ThrowsMessage<InputError>(AllOf(HasSubstr("it's mine ✓"), HasSubstr(cause))));
    };
    for (const auto& [bytes, cause] : {std::pair(QByteArray(), "not an Orime backup"),
                                       {"{\"mode\": \"shape\"}", "not an Orime backup"},
                                       {sound.left(sound.size() / 2), "malformed"}}) {
        writeFile(backup, bytes);
        expectRefusal(cause);
    }
    for (const auto& [harm, cause] : {std::pair("PRAGMA user_version = 9999", "newer version"),
                                      {"PRAGMA application_id = 1", "not an Orime"},
                                      {"DROP TABLE keys", "no such table"},
                                      {"DROP TABLE stars", "no such table"},
                                      {"DROP TABLE set_aside", "no such table"}}) {
        writeFile(backup, sound);
        Database(backup).run(harm);
        expectRefusal(cause);
    }
    QFile::remove(backup);
    expectRefusal("cannot be restored");
    reopen();
    expectSampleHistory();
}

TEST_F(BackupFiles, ThatCannotBeWrittenNameThePathAndLeaveNothing) {
    playSampleHistory(*profile, clock);
    EXPECT_THAT([&] { backUpTo(*profile, scratch.filePath("absent/backup")); },
                ThrowsMessage<InputError>(HasSubstr("absent")));
    EXPECT_THAT([&] { backUpTo(*profile, databaseFile()); }, ThrowsMessage<InputError>(HasSubstr("itself")));
    EXPECT_EQ(QDir(scratch.path()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot).size(), 1);
    expectSampleHistory();
}

} // namespace
} // namespace orime::test
