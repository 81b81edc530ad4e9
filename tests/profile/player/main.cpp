// A game with no window, for tests that need a real process.
//   profile_player loop FOLDER          plays for ever, and prints a line for each move that is on the disk
//   profile_player win FOLDER FOLDS...  opens, prints a line, waits for one, and wins those puzzles
//   profile_player sample FOLDER        writes the sample history, and FOLDER.orime-backup

#include <iostream>

#include <QCoreApplication>

#include "generator/content/levels.h"
#include "generator/formats/puzzle_file.h"
#include "geometry/notation.h"
#include "tests/profile/support/belongings.h"
#include "tests/profile/support/playing.h"

namespace orime::test {
namespace {

bool loop(Profile& profile) {
    const PlayRequest request = shape(kLoopPuzzle);
    const Moves moves = movesOf(kLoopMoves);
    for (;;) {
        const bool won =
            play(profile, request, toString(moves.at(profile.attempts().begin(request).moves().size())))
                .solved();
        if (!profile.flush() || !(std::cout << "saved" << std::endl)) {
            return false;
        }
        if (won) {
            profile.backups().makeAutomatic();
        }
    }
}

bool winEach(Profile& profile, const QStringList& puzzles) {
    std::cout << "open" << std::endl;
    std::cin.get();
    return std::ranges::all_of(puzzles, [&](const QString& folds) {
        win(profile, shape(folds.toStdString()));
        return profile.flush();
    });
}

/// What version 3 of the profile added: Two-tone, rated practice and notes.
void addOfVersion3(Profile& profile, const SetClock& clock) {
    play(profile, tone("W2b S2", DailyOrigin{Mode::Tone, clock.today()}), "E1b undo W2b S2");
    win(profile, tone("N2b W2", PracticeOrigin{}));
    profile.attempts().skip(tone("SW12b S2", PracticeOrigin{}));
    const PlayRequest noted = shape("W4 S4 W2");
    profile.attempts().saveNotes(noted, profile.attempts().begin(noted), {parseFolds("W2"), {0, 3}, {1}});
}

/// And version 4: Cut, other sheets, sets, and all that had been in files.
void addOfVersion4(Profile& profile, const SetClock& clock) {
    win(profile, {chaptersOf(Mode::Cut)[0].puzzles[1], SharedOrigin{}});
    play(profile, {openPuzzle("ribbon: NW2 NE6"), SharedOrigin{}}, "NW2");
    play(profile, shape("S3 E3", SetOrigin{std::string(32, 'a'), 2}), "S3");
    profile.settings().setPlayerName("Ännchen");
    profile.library().setDraft("drawing", "a line");
    putPack(profile, "mine", packFile("", {"W4:book", "N4"}));
    joinAs(profile, "not a real player");
    const client::NamedLog log(
        protocol::LogRequest{"not a real player", clock.today(), Mode::Tone, movesOf("W2b S2")});
    profile.account().change([&](client::Account& account) { account.unsent.emplace(log.name, log); });
}

bool writeSample(Profile& profile, SetClock& clock, const QString& backup) {
    playSampleHistory(profile, clock);
    addOfVersion3(profile, clock);
    addOfVersion4(profile, clock);
    backUpTo(profile, backup);
    return true;
}

bool run(const QStringList& arguments) {
    SetClock clock;
    Profile profile(arguments[2], clock);
    bool isTold = false;
    QObject::connect(&profile, &Profile::noticed, &profile, [&] { isTold = true; });
    QCoreApplication::processEvents();
    if (isTold) {
        return false;
    }
    if (arguments[1] == "sample") {
        return writeSample(profile, clock, arguments[2] + ".orime-backup");
    }
    return arguments[1] == "loop" ? loop(profile) : winEach(profile, arguments.mid(3));
}

} // namespace
} // namespace orime::test

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    return argc >= 3 && orime::test::run(QCoreApplication::arguments()) ? 0 : 1;
}
