#ifdef ORIME_SOUND

#include <csignal>
#include <cstring>
#include <optional>

#include <QFile>
#include <QLibrary>
#include <QSettings>

#include <gtest/gtest.h>

#include "app/ui/sound/sound_thread.h"
#include "generator/formats/puzzle_file.h"
#include "tests/app/support/desktop.h"
#include "tests/app/support/game.h"

namespace orime {
namespace {

using test::Process;

/// Samples of 16 bits, less the silent ones, of which a busy machine may put some in.
std::u16string audibleIn(const QByteArray& bytes) {
    std::u16string samples(static_cast<std::size_t>(bytes.size() / 2), 0);
    std::memcpy(samples.data(), bytes.constData(), 2 * samples.size());
    std::erase(samples, 0);
    return samples;
}

QByteArray waveOf(const QString& name) {
    constexpr int kHeader = 44;
    QFile file(":/sounds/" + name + ".wav");
    return file.open(QFile::ReadOnly) ? file.readAll().sliced(kHeader)
                                      : throw std::runtime_error("no such sound");
}

// A thread that went on while the program ended would meet Qt's resources as they are freed.
TEST(SoundThread, HasClosedItsOutputByTheTimeThatItIsGone) {
    const auto startedParts =
        reinterpret_cast<std::uint32_t (*)(std::uint32_t)>(QLibrary::resolve("SDL2-2.0", 0, "SDL_WasInit"));
    ASSERT_NE(startedParts, nullptr);
    std::optional<SoundThread> thread(std::in_place);
    thread->play(":/sounds/win.wav", 1);
    ASSERT_TRUE(test::waitUntil([&] { return startedParts(0) != 0; }));
    thread.reset();
    EXPECT_EQ(startedParts(0), 0U);
}

/// The real game, and a sound server with two outputs. They are in the sounds' own format, so that what is
/// recorded can be compared sample for sample.
class SlowSound : public testing::Test {
protected:
    struct Output {
        QString module;
        std::optional<Process> recorder;
        QByteArray recorded;
    };

    void SetUp() override {
        const QString socket = folder.filePath("pulse-socket");
        for (const char* name : {"HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME"}) {
            environment.insert(name, folder.path());
        }
        environment.insert("PULSE_SERVER", "unix:" + socket);
        environment.remove("SDL_AUDIODRIVER");
        server.emplace("pulseaudio",
                       QStringList{"-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no",
                                   "--load", "module-native-protocol-unix auth-anonymous=1 socket=" + socket},
                       environment);
        ASSERT_TRUE(test::waitUntil([&] { return QFile::exists(socket); }));
        // Without an input of its own, the default one and its recorders would follow the default output.
        pactl({"load-module", "module-null-source", "source_name=microphone"});
        pactl({"set-default-source", "microphone"});
        add(speakers, "speakers");
        add(headphones, "headphones");
        pactl({"set-default-sink", "headphones"});

        QSettings(folder.filePath("device.ini"), QSettings::IniFormat).setValue("volume", "loud");
        game.emplace(ORIME_GAME, QStringList{"W4 S4", "--profile", folder.path(), "--verbose"}, environment);
        game->awaitLine("First frame");
        desktop.placeGame();
    }

    QString pactl(const QStringList& arguments) const {
        Process tool("pactl", arguments, environment);
        EXPECT_TRUE(tool.waitForFinished() && tool.exitCode() == 0) << arguments.join(' ').toStdString();
        return tool.readAll().trimmed();
    }

    void add(Output& output, const QString& name) {
        output.module = pactl({"load-module", "module-null-sink", "sink_name=" + name, "rate=22050",
                               "channels=1", "format=s16le", "norewinds=1"});
        output.recorder.emplace("parec",
                                QStringList{"--device=" + name + ".monitor", "--rate=22050", "--channels=1",
                                            "--format=s16le", "--latency-msec=30"},
                                environment);
        ASSERT_TRUE(output.recorder->waitForReadyRead());
    }

    /// Presses the keys, and waits until the output has played all of that.
    bool plays(const QString& keys, const QByteArray& wave, Output& output) const {
        const qsizetype from = output.recorded.append(output.recorder->readAll()).size() / 2 * 2;
        desktop.xdotool("key " + keys);
        const std::u16string wanted = audibleIn(wave);
        return !wanted.empty() && test::waitUntil([&] {
            output.recorded += output.recorder->readAll();
            return audibleIn(output.recorded.sliced(from)).find(wanted) != std::u16string::npos;
        });
    }

    /// Quits, and says whether the puzzle was won.
    bool endsWon() {
        desktop.xdotool("key ctrl+q");
        EXPECT_TRUE(game->waitForFinished() && game->exitStatus() == QProcess::NormalExit);
        const test::SetClock clock;
        return Profile(folder.path(), clock).wins().bestStars(keyOf(*openPuzzle("W4 S4").goal)) > 0;
    }

    QTemporaryDir folder;
    test::Desktop desktop;
    QProcessEnvironment environment = desktop.environment();
    std::optional<Process> server;
    Output speakers;
    Output headphones;
    std::optional<Process> game;
};

TEST_F(SlowSound, EachIsPlayedWholeOnTheDefaultOutputAndPlayGoesOnWhenThatIsRemoved) {
    ASSERT_TRUE(plays("Right", waveOf("snap"), headphones));
    ASSERT_TRUE(plays("Return", waveOf("fold"), headphones));
    ASSERT_TRUE(plays("z", waveOf("unfold"), headphones));
    for (const char* towardsTheEdge : {"Right", "Right", "Right", "Right"}) {
        ASSERT_TRUE(plays(towardsTheEdge, waveOf("snap"), headphones));
    }
    ASSERT_TRUE(plays("Return", waveOf("refusal"), headphones));
    ASSERT_TRUE(plays("Left", waveOf("snap"), headphones));
    ASSERT_TRUE(plays("Return", waveOf("fold"), headphones));
    ASSERT_TRUE(plays("Down", waveOf("snap"), headphones));
    EXPECT_TRUE(audibleIn(speakers.recorded.append(speakers.recorder->readAll())).empty());

    pactl({"unload-module", headphones.module});
    desktop.xdotool("key Escape Down sleep 0.5"); // it may be what is under way as the stream is moved
    // The win's chime begins while the last fold still sounds.
    ASSERT_TRUE(plays("Return", waveOf("win").sliced(waveOf("fold").size()), speakers));
    EXPECT_TRUE(endsWon());
}

TEST_F(SlowSound, FollowsANewDefaultAndAStalledServerHoldsNothingUp) {
    ASSERT_TRUE(plays("Left", waveOf("snap"), headphones));
    pactl({"set-default-sink", "speakers"});
    desktop.xdotool("sleep 0.5");
    ASSERT_TRUE(plays("Return", waveOf("fold"), speakers));

    const auto pid = static_cast<pid_t>(server->processId());
    ASSERT_EQ(::kill(pid, SIGSTOP), 0);
    desktop.xdotool("key --delay 200 Down Return");
    EXPECT_TRUE(endsWon());
    ::kill(pid, SIGCONT);
}

} // namespace
} // namespace orime

#endif
