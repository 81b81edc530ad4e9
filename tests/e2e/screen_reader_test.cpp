#include <QFile>
#include <QRegularExpression>

#include <gmock/gmock.h>

#include "app/player/progress/campaign.h"
#include "generator/formats/puzzle_file.h"
#include "tests/app/support/desktop.h"
#include "tests/app/support/game.h"

namespace orime {
namespace {

/// Real Orca, on a display and a session bus of its own. It logs what it says, and needs no sound device.
/// Orca runs only once for a user, so there is one test.
class SlowScreenReader : public testing::Test {
protected:
    void SetUp() override {
        for (const char* name : {"HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME", "XDG_DATA_HOME"}) {
            environment.insert(name, folder.path());
        }
        environment.insert("LC_ALL", "C.UTF-8");
        environment.remove("LANGUAGE");
        environment.insert("GSETTINGS_BACKEND", "memory");
        environment.insert("SPEECHD_CMD", "false"); // so that no synthesiser is started
        environment.insert("QT_LINUX_ACCESSIBILITY_ALWAYS_ON", "1");
        bus.emplace("dbus-daemon", QStringList{"--session", "--nofork", "--print-address"}, environment);
        environment.insert("DBUS_SESSION_BUS_ADDRESS", bus->awaitLine("guid="));

        write("orca-customizations.py",
              "import orca.debug\norca.debug.debugFile.reconfigure(line_buffering=True)\n");
        write("speech.log", "");
        ASSERT_TRUE(log.open(QFile::ReadOnly));
        orca.emplace("orca",
                     QStringList{"--user-prefs", folder.path(), "--disable", "braille", "--debug-file",
                                 log.fileName()},
                     environment);
        ASSERT_TRUE(hears("Screen reader on")) << orca->readAll().toStdString();
    }

    void TearDown() override {
        if (orca) {
            orca->kill(); // it would try to say goodbye
        }
    }

    void write(const QString& name, const std::string& text) const {
        QFile file(folder.filePath(name));
        ASSERT_TRUE(file.open(QFile::WriteOnly));
        file.write(text.c_str());
    }

    /// Waits until Orca has said that, since the latest keys.
    testing::AssertionResult hears(const QString& words) {
        static const QRegularExpression speech("SPEECH OUTPUT: '(.*?)' ?(voice=|{)",
                                               QRegularExpression::DotMatchesEverythingOption);
        const bool isHeard = test::waitUntil([&] {
            unread += log.readAll();
            for (auto match = speech.match(unread); match.hasMatch(); match = speech.match(unread)) {
                said += match.captured(1).replace("push button", "button") + '\n'; // as Orca 48 says it
                unread = QString(unread).mid(match.capturedEnd()).toUtf8();
            }
            return said.contains(words);
        });
        return isHeard ? testing::AssertionSuccess()
                       : testing::AssertionFailure() << "Orca said only:\n"
                                                     << said.toStdString();
    }

    /// What the earlier keys were to make it say must have been said once, and no more, by the time that
    /// these are answered.
    void expectAfter(const QString& keys, const QStringList& phrases) {
        if (HasFailure()) {
            return; // each later step would wait in vain
        }
        const QString earlier = std::exchange(said, {});
        if (!keys.isEmpty()) {
            desktop.xdotool("key --delay 300 " + keys);
        }
        for (const QString& words : phrases) {
            EXPECT_TRUE(hears(words)) << keys.toStdString() << ": " << words.toStdString();
        }
        for (const QString& words : std::exchange(expected, phrases)) {
            EXPECT_EQ((earlier + said).count(words), 1) << words.toStdString() << " in\n"
                                                        << (earlier + said).toStdString();
        }
    }

    /// Hands the level to the running game, as a file manager would.
    void open(const LevelOrigin& level) {
        write("level.orime", puzzleFileOf(packOf(requestFor(level).puzzle)));
        test::Process second(ORIME_GAME,
                             {folder.filePath("level.orime"), "--profile", folder.filePath("profile")},
                             environment);
        ASSERT_TRUE(second.waitForFinished());
    }

    QTemporaryDir folder;
    test::Desktop desktop;
    QProcessEnvironment environment = desktop.environment();
    std::optional<test::Process> bus;
    std::optional<test::Process> orca;
    QFile log{folder.filePath("speech.log")};
    QByteArray unread;
    QString said;
    QStringList expected;
};

TEST_F(SlowScreenReader, ALevelOfEachModeIsWonByWhatOrcaSays) {
    test::Process game(ORIME_GAME, {"--profile", folder.filePath("profile"), "--verbose"}, environment);
    game.awaitLine("First frame");
    desktop.placeGame();
    expectAfter({}, {"Book. par 1. Target: a rectangle, from 0 to 4 across and 0 to 8 up."});
    expectAfter("p", {"Paper: a square, from 0 to 8 across and 0 to 8 up."});
    expectAfter("d", {"Too much: a rectangle, from 4 to 8 across and 0 to 8 up."});
    expectAfter("e Right", {"0 across, 7 up. Paper: whole. Target: whole.", "1 across, 7 up."});
    expectAfter("e Down", {"Fold down at line 4. The match would be 33%."});
    expectAfter("Return", {"Folded. Match 33%."});
    expectAfter("z", {"Fold undone. Match 50%."});
    expectAfter("Right Right Right Right",
                {"Fold to the right at line 7. The flap would land off the board."});
    expectAfter("t", {"Target: a rectangle, from 0 to 4 across"});
    expectAfter("Return", {"The flap would land off the board."});
    expectAfter("h", {"What would help?", "after any undoing", "Counts as 1 hint: 2 stars at best."});
    expectAfter("Return", {"Hint: Fold to the left at line 4."});
    expectAfter("Return", {"Well folded", "2 stars", "2 tries"});

    open({Mode::Colour, 0, 0});
    expectAfter({}, {"Target: A grid"});
    expectAfter("p", {"Paper: A grid"});
    expectAfter("Left Right", {"Fold to the left at line 3."});
    expectAfter("Return", {"3 stars"});

    open({Mode::Cut, 0, 0});
    expectAfter({}, {"Target: a rectangle"});
    expectAfter("p", {"To lose: a shape with 5 corners, from 0 to 8 across and 3 to 8 up."});
    expectAfter("d", {"Falling to the right: 11. Rising to the right: -3."});
    expectAfter("Left", {"Fold to the left at line 4. That would leave 1 line."});
    expectAfter("Return", {"3 stars"});

    open({Mode::Tone, 0, 1});
    expectAfter({}, {"Corners cut off: top right by 4. Only the front shows."});
    expectAfter("b", {"Behind"});
    expectAfter("Down space Right Right Right Right",
                {"Fold behind, down and left at line 12. The match would be 100%."});
    expectAfter("Return", {"3 stars"});

    expectAfter("F1", {"Drag the paper to where it should land.", "B: Fold behind, or in front"});
    expectAfter("Escape ctrl+o", {"Open a puzzle"});
    expectAfter("w 9 Return", {"That could not be opened", "a crease needs paper on both sides"});
    expectAfter("Escape", {"Done button"});
    expectAfter("Escape", {"Next level"});
    expectAfter("Tab", {"Earlier days › button"});
    expectAfter("Tab Tab Tab Tab Tab Tab Tab Tab Tab Tab", {"Level 1-2 · Sail"});
    expectAfter("Down", {"Level 1-1 · Book · par 1 · 2 stars"});
    expectAfter("Next", {"The desert market · Shape 2 · Corners · 0 of 12 folded"});
}

} // namespace
} // namespace orime
