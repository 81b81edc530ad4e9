#include <QSignalSpy>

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

class Backups : public WithProfile {
protected:
    static QString fixture(const std::string& name) {
        return QString::fromStdU16String(dataFile(name).u16string());
    }

    void expectSampleResults() {
        const Date today = clock.today();
        const std::chrono::days day(1);
        EXPECT_EQ(starsOf(*profile, shape("W4")), 3);
        EXPECT_EQ(starsOf(*profile, shape("SW12 SE-4")), 2);
        EXPECT_EQ(profile->dailyResults(),
                  (DailyResults{{{today - 11 * day, Mode::Shape}, {3, std::nullopt, 1, movesOf("N4")}},
                                {{today - 2 * day, Mode::Shape}, {3, Score{2, 0}, 2, movesOf("W4 S4")}},
                                {{today - day, Mode::Colour}, {3, Score{1, 0}, 2, movesOf("E1 undo W3")}}}));
        EXPECT_EQ(profile->streak(), 2);
        EXPECT_THAT(profile->logsToSend(today - day).result(),
                    ElementsAre(DailyLog{today - day, Mode::Colour, movesOf("E1 undo W3")}));
        EXPECT_THAT(profile->recentPractice(Mode::Shape), ElementsAre(Result{{2, 0}, 1, false, 2}));
        EXPECT_THAT(profile->practised(Mode::Shape).result(),
                    ElementsAre(shape("E4").puzzle.goal->likeness()));
        EXPECT_EQ(profile->statistics().result(),
                  (Statistics{6, 4, {5, 1, 0, 0, 0}, {{today - 2 * day, 3}, {today - day, 3}}, 3}));
        EXPECT_EQ(profile->bestWin(keyOf(*shape("W4").puzzle.goal)), (BestWin{3, 1, true, parseFolds("W4")}));
        EXPECT_EQ(profile->bestWin(keyOf(*shape("SW12 SE-4").puzzle.goal)),
                  (BestWin{2, 2, false, parseFolds("SW12 SE-4")}));
        EXPECT_EQ(profile->highestParWon(Mode::Shape), 2);
    }

    void expectSampleHistory() {
        expectSampleResults();
        const PlayRequest newest = profile->newestOpen().value();
        EXPECT_EQ(newest.puzzle.name, "折り目");
        EXPECT_EQ(profile->begin(newest).moves(), movesOf("E1"));
        EXPECT_EQ(profile->begin(shape("W4 S4 W2")).moves(), movesOf("W4 hint S4 undo"));
        EXPECT_EQ(profile->begin(shape("W4")).carriedHints(), 2);
        EXPECT_EQ(profile->setting("theme").toString(), "dark");
        EXPECT_EQ(profile->setting("volume").toDouble(), 0.25);
        EXPECT_TRUE(profile->setting("muted").toBool());
        EXPECT_EQ(profile->setting("window").toByteArray(), QByteArray("\x00\xff", 2));
        EXPECT_EQ(profile->setting("unset", 7).toInt(), 7);
        EXPECT_EQ(told(), "");
    }

    void expectLaterSampleHistory() {
        EXPECT_EQ(starsOf(*profile, shape("SW12 SE-4")), 2);
        EXPECT_EQ(profile->dailyResults().size(), 4);
        EXPECT_EQ(profile->dailyResult(clock.today(), Mode::Tone),
                  (DailyResult{3, Score{2, 0}, 3, movesOf("E1b undo W2b S2")}));
        EXPECT_EQ(profile->streak(), 3);
        EXPECT_EQ(profile->statistics().result().wins, 8);
        EXPECT_EQ(profile->practiceRating(Mode::Shape).rounded(), 1401);
        EXPECT_EQ(profile->practiceRating(Mode::Tone).rounded(), 1492);
        EXPECT_EQ(profile->practised(Mode::Tone).result().size(), 2);
        EXPECT_EQ(profile->begin(shape("W4 S4 W2")).moves(), movesOf("W4 hint S4 undo"));
        EXPECT_EQ(profile->notesOf(shape("W4 S4 W2")), (Notes{parseFolds("W2"), {0, 3}, {1}}));
        EXPECT_EQ(profile->setting("theme").toString(), "dark");
        EXPECT_EQ(told(), "");
    }

    const QString backup = scratch.filePath("it's mine ✓.orime-backup");
};

TEST_F(Backups, TheSampleHistoryReadsTheSameBeforeAndAfterARestart) {
    playSampleHistory(*profile, clock);
    expectSampleHistory();
    reopen();
    expectSampleHistory();
}

// These fixtures are never written again: every later version must open them whole.
TEST_F(Backups, AProfileOfVersion1OpensWhole) {
    profile.reset();
    writeFile(databaseFile(), bytesOf(fixture("profile_v1.db")));
    reopen();
    expectSampleHistory();
}

TEST_F(Backups, ABackupOfVersion1RestoresWhole) {
    profile->restoreFrom(fixture("profile_v1.orime-backup"));
    expectSampleHistory();
    EXPECT_EQ(bytesOf(profile->syncFolder() + "/key"), "not a real key");
}

TEST_F(Backups, AProfileOfVersion3OpensWhole) {
    profile.reset();
    writeFile(databaseFile(), bytesOf(fixture("profile_v3.db")));
    reopen();
    expectLaterSampleHistory();
}

TEST_F(Backups, ABackupOfVersion3RestoresWhole) {
    profile->restoreFrom(fixture("profile_v3.orime-backup"));
    expectLaterSampleHistory();
    EXPECT_EQ(bytesOf(profile->syncFolder() + "/key"), "not a real key");
}

TEST_F(Backups, CarryEverythingAndKeepThePresentProfileAside) {
    playSampleHistory(*profile, clock);
    const QString key = profile->syncFolder() + "/host/key";
    writeFile(key, "first key");
    writeFile(profile->puzzlesFolder() + "/mine.orime", "a puzzle");
    profile->backUpTo(backup);

    win(*profile, shape("S4"));
    writeFile(key, "second key");
    QDir(profile->puzzlesFolder()).removeRecursively();
    writeFile(profile->syncFolder() + "/outbox", "later");
    const QSignalSpy restored(&*profile, &Profile::restored);
    profile->restoreFrom(backup);
    EXPECT_EQ(restored.size(), 1);
    expectSampleHistory();
    EXPECT_EQ(starsOf(*profile, shape("S4")), 0);
    EXPECT_EQ(bytesOf(key), "first key");
    EXPECT_EQ(bytesOf(profile->puzzlesFolder() + "/mine.orime"), "a puzzle");
    EXPECT_FALSE(QFile::exists(profile->syncFolder() + "/outbox"));
    EXPECT_TRUE(isPrivate(key));
    EXPECT_TRUE(isPrivate(backup));

    profile->restoreFrom(folder() + "/set-aside/000001_before-restore.orime-backup");
    reopen();
    EXPECT_EQ(starsOf(*profile, shape("S4")), 3);
    EXPECT_EQ(bytesOf(key), "second key");
}

TEST_F(Backups, ABadFileIsRefusedByNameAndChangesNothing) {
    profile->backUpTo(backup);
    const QByteArray sound = bytesOf(backup);
    playSampleHistory(*profile, clock);
    const auto expectRefusal = [&](const char* cause) {
        EXPECT_THAT([&] { profile->restoreFrom(backup); },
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
                                      {"DROP TABLE files", "not an Orime backup"},
                                      {"DROP TABLE stars", "no such table"},
                                      {"DROP TABLE set_aside", "no such table"},
                                      {"INSERT INTO files VALUES ('sync/../profile.db', 'x')", "outside"}}) {
        writeFile(backup, sound);
        Database(backup).run(harm);
        expectRefusal(cause);
    }
    QFile::remove(backup);
    expectRefusal("cannot be restored");
    reopen();
    expectSampleHistory();
}

TEST_F(Backups, ThatCannotBeWrittenNameThePathAndLeaveNothing) {
    playSampleHistory(*profile, clock);
    EXPECT_THAT([&] { profile->backUpTo(scratch.filePath("absent/backup")); },
                ThrowsMessage<InputError>(HasSubstr("absent")));
    EXPECT_THAT([&] { profile->backUpTo(databaseFile()); }, ThrowsMessage<InputError>(HasSubstr("itself")));
    EXPECT_EQ(QDir(scratch.path()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot).size(), 1);
    expectSampleHistory();
}

} // namespace
} // namespace orime::test
