#include <array>

#include <QProcess>
#include <QThread>

#include "generator/puzzle/random.h"
#include "tests/profile/support/profile_fixture.h"

namespace orime::test {
namespace {

using Processes = WithProfile;
using SlowProcesses = WithProfile;

TEST_F(SlowProcesses, AHundredKillsLoseNoSavedMove) {
    const Moves loop = movesOf(kLoopMoves);
    Random random(1);
    qsizetype onDisk = 0;
    int killedInAWrite = 0;
    for (int kill = 0; kill < 100; ++kill) {
        SCOPED_TRACE(kill);
        profile.reset();
        QProcess player;
        player.start(ORIME_PROFILE_PLAYER, {"loop", folder()});
        // Some die as they start, and the rest at some moment of play.
        ASSERT_TRUE(kill % 10 == 0 ? player.waitForStarted() : player.waitForReadyRead());
        QThread::usleep(random.below(30'000));
        player.kill();
        ASSERT_TRUE(player.waitForFinished());
        ASSERT_EQ(player.exitStatus(), QProcess::CrashExit);
        const qsizetype saved = onDisk + player.readAll().count('\n');
        killedInAWrite += QFile::exists(databaseFile() + "-journal") ? 1 : 0;

        reopen();
        const Moves open = profile->attempts().begin(shape(kLoopPuzzle)).moves();
        ASSERT_LT(open.size(), loop.size());
        ASSERT_TRUE(std::equal(open.begin(), open.end(), loop.begin()));
        onDisk = profile->wins().statistics().result().wins * std::ssize(loop) + std::ssize(open);
        // One more may have been saved, with no time left to say so.
        ASSERT_THAT(onDisk, testing::AnyOf(saved, saved + 1));
        ASSERT_EQ(told(), "");
    }
    EXPECT_EQ(sql("PRAGMA integrity_check"), "ok");
    EXPECT_GE(onDisk, 90);
    RecordProperty("moves", static_cast<int>(onDisk));
    RecordProperty("killed_in_a_write", killedInAWrite);
}

TEST_F(Processes, TwoAtOnceKeepEachOthersWins) {
    profile.reset();
    ASSERT_TRUE(QDir(folder()).removeRecursively());
    const std::array<QStringList, 2> puzzles{
        {{"W4", "W5", "W6", "W7", "W4 S4", "SW12"}, {"N4", "N3", "N2", "N1", "W4 S4", "NE4"}}};
    std::array<QProcess, 2> players;
    for (std::size_t index = 0; index < players.size(); ++index) {
        players[index].start(ORIME_PROFILE_PLAYER, QStringList{"win", folder()} + puzzles[index]);
    }
    for (QProcess& player : players) {
        ASSERT_TRUE(player.waitForReadyRead());
    }
    for (QProcess& player : players) {
        player.closeWriteChannel();
    }
    for (QProcess& player : players) {
        ASSERT_TRUE(player.waitForFinished());
        EXPECT_EQ(player.exitCode(), 0);
    }

    reopen();
    for (const QString& folds : puzzles[0] + puzzles[1]) {
        EXPECT_EQ(starsOf(*profile, shape(folds.toStdString())), 3) << folds.toStdString();
    }
    EXPECT_EQ(profile->wins().statistics().result().wins, 12);
}

TEST_F(Processes, AWorseResultFromAnotherWindowDoesNotReplaceABetter) {
    Profile other(folder(), clock);
    const PlayRequest daily = shape("W4", DailyOrigin{Mode::Shape, clock.today()});
    win(*profile, shape("W4"));
    win(*profile, daily);
    ASSERT_TRUE(profile->flush());
    clock.advance(std::chrono::minutes(1));
    play(other, shape("W4"), "W7 W6 W4");
    play(other, daily, "W7 W6 W4");
    ASSERT_TRUE(other.flush());
    reopen();
    EXPECT_EQ(starsOf(*profile, shape("W4")), 3);
    EXPECT_EQ(profile->wins().dailyResult(clock.today(), Mode::Shape),
              (DailyResult{3, Score{1, 0}, 1, movesOf("W4")}));
}

TEST_F(Processes, MergingWhileAnotherPlaysLosesNoWinOfEither) {
    {
        Profile laptop(scratch.filePath("laptop"), clock);
        win(laptop, shape("S2"));
        backUpTo(laptop, scratch.filePath("backup"));
    }
    const QStringList puzzles{"W4", "W5", "W6", "W7", "N4", "N3", "N2", "N1"};
    QProcess player;
    player.start(ORIME_PROFILE_PLAYER, QStringList{"win", folder()} + puzzles);
    ASSERT_TRUE(player.waitForReadyRead());
    player.closeWriteChannel();
    for (int count = 0; count < 3; ++count) {
        restoreFrom(*profile, scratch.filePath("backup"), Restoring::Merge);
    }
    ASSERT_TRUE(player.state() == QProcess::NotRunning || player.waitForFinished());
    EXPECT_EQ(player.exitCode(), 0);
    reopen();
    EXPECT_EQ(profile->wins().statistics().result().wins, puzzles.size() + 1);
    EXPECT_EQ(sql("PRAGMA integrity_check"), "ok");
}

TEST_F(Processes, TheOpenAttemptIsThatOfTheLaterMove) {
    Profile other(folder(), clock);
    play(other, shape("W4 S4"), "E1");
    ASSERT_TRUE(other.flush());
    play(*profile, shape("W4 S4"), "W4");
    reopen();
    EXPECT_EQ(profile->attempts().begin(shape("W4 S4")).moves(), movesOf("W4"));
}

} // namespace
} // namespace orime::test
