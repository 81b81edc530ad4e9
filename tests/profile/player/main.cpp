// A game with no window, for tests that need a real process.
//   profile_player loop FOLDER          plays for ever, and prints a line for each move that is on the disk
//   profile_player win FOLDER FOLDS...  opens, prints a line, waits for one, and wins those puzzles
//   profile_player sample FOLDER        writes the sample history, and FOLDER.orime-backup

#include <iostream>

#include <QCoreApplication>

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

bool writeSample(Profile& profile, SetClock& clock, const QString& backup) {
    playSampleHistory(profile, clock);
    playLaterSampleHistory(profile, clock);
    putPack(profile, "mine", packFile("", {"W4:book", "N4"}));
    joinAs(profile, "not a real player");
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
