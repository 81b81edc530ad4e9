#include <list>

#include <QFile>
#include <QImage>

#include <gmock/gmock.h>

#include "app/player/progress/campaign.h"
#include "app/player/storage/database.h"
#include "tests/app/support/desktop.h"
#include "tests/app/support/game.h"

namespace orime {
namespace {

using test::Process;
using testing::HasSubstr;

class Program : public testing::Test {
protected:
    static QProcessEnvironment withNoDisplay() {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
            environment.remove(name);
        }
        return environment;
    }

    static QProcessEnvironment offScreen() {
        QProcessEnvironment environment = withNoDisplay();
        environment.insert("QT_QPA_PLATFORM", "offscreen");
        return environment;
    }

    QString write(const QString& name, const QByteArray& bytes) const {
        QFile file(folder.filePath(name));
        EXPECT_TRUE(file.open(QFile::WriteOnly));
        file.write(bytes);
        return file.fileName();
    }

    /// Of the profile in that folder, which a running game may be about to make.
    static int packsIn(const QDir& profile) {
        try {
            return profile.exists("profile.db")
                       ? Database(profile.filePath("profile.db")).value("SELECT count(*) FROM packs").toInt()
                       : 0;
        } catch (const StorageError&) {
            return 0;
        }
    }

    /// A start that should hand over to the running game, and end.
    void expectHandOver(const QProcessEnvironment& environment) const {
        Process later(ORIME_GAME, usual, environment);
        ASSERT_TRUE(later.waitForFinished());
        EXPECT_EQ(later.exitCode(), 0) << later.readAll().toStdString();
    }

    /// The exit code, and all that it printed.
    std::pair<int, std::string> run(const QStringList& arguments) const {
        Process game(ORIME_GAME, arguments + QStringList{"--profile", folder.path()}, withNoDisplay());
        EXPECT_TRUE(game.waitForFinished()) << arguments.join(' ').toStdString();
        return {game.exitStatus() == QProcess::NormalExit ? game.exitCode() : -1,
                game.readAll().toStdString()};
    }

    QTemporaryDir folder;
    QStringList usual{"--profile", folder.path(), "--verbose"};
};

TEST_F(Program, IsWonWithARealPointerAndDealsTheNextPuzzle) {
    const test::Desktop desktop;
    Process program(ORIME_GAME, usual, desktop.environment());
    program.awaitLine("First frame");
    desktop.placeGame();

    // A window of the same size in this process tells where the paper is drawn.
    test::Game twin;
    std::vector<std::string> played;
    for (int level = 0; level < 3; ++level) {
        const PlayRequest request = requestFor(LevelOrigin{Mode::Shape, 0, level});
        twin.router().play(request);
        QCoreApplication::processEvents();
        for (const Fold fold : *request.puzzle.solution) {
            const auto [from, to] = twin.pullFor(fold);
            desktop.drag(from, to);
            twin.session().fold(fold);
        }
        desktop.xdotool("key Return sleep 0.5");
        played.push_back(keyOf(*request.puzzle.goal));
    }
    desktop.xdotool("key ctrl+q");
    ASSERT_TRUE(program.waitForFinished());
    EXPECT_EQ(program.exitCode(), 0);

    const test::SetClock clock;
    const Profile profile(folder.path(), clock);
    for (const std::string& key : played) {
        EXPECT_EQ(profile.wins().bestStars(key), 3);
    }
}

TEST_F(Program, KeepsItsWinCardWhileEnterIsHeld) {
    const test::Desktop desktop;
    Process program(ORIME_GAME, usual, desktop.environment());
    program.awaitLine("First frame");
    desktop.placeGame();
    // Had the card been skipped, the keys that follow would win the second level.
    desktop.xdotool(
        "key Left keydown Return sleep 3 keyup Return sleep 0.3 key --delay 200 Right space Return ctrl+q");
    ASSERT_TRUE(program.waitForFinished());

    const test::SetClock clock;
    EXPECT_EQ(Campaign(Mode::Shape, Profile(folder.path(), clock)).stars(), 3);
}

TEST_F(Program, ASecondStartHandsOverToTheFirstAndACrashBlocksNothing) {
    const QProcessEnvironment environment = offScreen();
    Process first(ORIME_GAME, usual, environment);
    first.awaitLine("First frame");

    // By a path that only the second start can make sense of, and another spelling of the profile's.
    write(
        "pack.orime",
        R"({"name": "Two", "puzzles": [{"mode": "shape", "solution": "W4"}, {"mode": "shape", "solution": "N4"}]})");
    QProcess second;
    second.setProcessEnvironment(environment);
    second.setWorkingDirectory(folder.path());
    second.start(ORIME_GAME, {"pack.orime", "--profile", ".", "--player", "Ben"});
    ASSERT_TRUE(second.waitForFinished());
    EXPECT_EQ(second.exitCode(), 0);
    EXPECT_TRUE(test::waitUntil([&] { return packsIn(folder.filePath("players/2")) == 1; }));
    EXPECT_EQ(first.state(), QProcess::Running);

    first.kill();
    ASSERT_TRUE(first.waitForFinished());
    Process third(ORIME_GAME, usual, environment);
    third.awaitLine("First frame");
    expectHandOver(environment);
}

TEST_F(Program, StartsOverALockThatNoRunningGameHolds) {
    // The last two name a process that does run here.
    for (const char* lock : {"", "\xff garbage", "1\norime\nanother-computer\n",
                             "1\norime\nanother-computer\n0123456789abcdef\nanother-boot\n"}) {
        SCOPED_TRACE(lock);
        write("window.lock", lock);
        Process game(ORIME_GAME, usual, offScreen());
        game.awaitLine("First frame");
        expectHandOver(offScreen());
    }
}

TEST_F(Program, KeepsItsLockHoweverLongItHasRun) {
    Process first(ORIME_GAME, usual, offScreen());
    first.awaitLine("First frame");
    QFile lock(folder.filePath("window.lock"));
    ASSERT_TRUE(lock.open(QFile::ReadOnly));
    ASSERT_TRUE(lock.setFileTime(QDateTime::fromSecsSinceEpoch(0), QFile::FileModificationTime));
    expectHandOver(offScreen());
}

TEST_F(Program, IsReachedAfterTheTemporaryFolderHasBeenCleaned) {
    const QTemporaryDir temporary;
    const QTemporaryDir runtime;
    QProcessEnvironment environment = offScreen();
    environment.insert("TMPDIR", temporary.path());
    environment.insert("XDG_RUNTIME_DIR", runtime.path());
    Process first(ORIME_GAME, usual, environment);
    first.awaitLine("First frame");
    ASSERT_TRUE(QDir(temporary.path()).removeRecursively());
    expectHandOver(environment);

    // A cleaner spares a socket whose path is listed here.
    QFile sockets("/proc/net/unix");
    ASSERT_TRUE(sockets.open(QFile::ReadOnly));
    EXPECT_TRUE(sockets.readAll().contains(runtime.filePath("orime-").toUtf8()));
}

TEST_F(Program, SixStartsAtOnceAllArrive) {
    constexpr int kStarts = 6;
    Process first(ORIME_GAME, usual, offScreen());
    first.awaitLine("First frame");

    std::list<Process> later;
    for (int number = 1; number <= kStarts; ++number) {
        // So long that the next start comes while it is being read.
        const QStringList puzzles(2000, R"({"mode": "shape", "solution": "W4 S4"})");
        const QString pack =
            QString(R"({"name": "Pack %1", "puzzles": [%2]})").arg(number).arg(puzzles.join(','));
        later.emplace_back(ORIME_GAME,
                           usual + QStringList{write(QString("%1.orime").arg(number), pack.toUtf8())},
                           offScreen());
    }
    for (Process& start : later) {
        ASSERT_TRUE(start.waitForFinished());
        EXPECT_EQ(start.exitCode(), 0);
    }
    EXPECT_TRUE(test::waitUntil([&] { return packsIn(folder.path()) == kStarts; }));
}

TEST_F(Program, PlaysUnderWayland) {
    QProcessEnvironment environment = withNoDisplay();
    environment.insert("XDG_RUNTIME_DIR", folder.path());
    const Process weston("weston",
                         {"--backend=headless-backend.so", "--socket=orime", "--idle-time=0", "--no-config"},
                         environment);
    ASSERT_TRUE(test::waitUntil([&] { return QFile::exists(folder.filePath("orime")); }));
    environment.insert("WAYLAND_DISPLAY", "orime");
    environment.insert("QT_QPA_PLATFORM", "wayland");

    Process program(ORIME_GAME, usual, environment);
    EXPECT_THAT(program.awaitLine("on Qt").toStdString(), HasSubstr("wayland"));
    program.awaitLine("First frame");

    Process playing(ORIME_APP_TESTS, {"--gtest_filter=Play.AFirstStart*:Gestures.AColourLevel*"},
                    environment);
    ASSERT_TRUE(playing.waitForFinished(120000));
    EXPECT_THAT(playing.readAll().toStdString(), HasSubstr("PASSED  ] 2 tests"));
}

TEST_F(Program, SavesAScreenshotAndALogWithNoDisplay) {
    EXPECT_EQ(run({"w4, s4", "--screenshot", folder.filePath("first.png")}), std::pair(0, std::string()));
    const QImage picture(folder.filePath("first.png"));
    const QColor paper = picture.pixelColor(picture.width() * 2 / 5, picture.height() / 3);
    EXPECT_EQ(picture.size(), MainWindow::kFirstSize);
    EXPECT_EQ(picture.pixelColor(2, 2), Theme::of(Scheme::Light).ground);
    EXPECT_GT(paper.red() - paper.blue(), 20);
    QFile log(folder.filePath("orime.log"));
    ASSERT_TRUE(log.open(QFile::ReadOnly));
    EXPECT_THAT(log.readAll().toStdString(), HasSubstr("Orime " ORIME_VERSION));
}

TEST_F(Program, NamesTheCauseOfABadCall) {
    using testing::Pair;
    EXPECT_THAT(run({}), Pair(1, HasSubstr("no display")));
    EXPECT_THAT(run({"--fly"}), Pair(2, HasSubstr("--fly")));
    EXPECT_THAT(run({"W4 W9", "--screenshot", folder.filePath("a.png")}),
                Pair(1, HasSubstr("fold 2, W9: misses-paper")));
    EXPECT_THAT(run({"--player", " ", "--screenshot", folder.filePath("a.png")}),
                Pair(1, HasSubstr("needs a name")));
    EXPECT_THAT(run({"--screenshot", folder.filePath("none/a.png")}), Pair(1, HasSubstr("none/a.png")));
}

} // namespace
} // namespace orime
