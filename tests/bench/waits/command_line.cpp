#include <stdexcept>

#include <QProcess>

#include "generator/modes/registry.h"
#include "geometry/notation.h"
#include "tests/bench/waits/interfaces.h"
#include "tests/support/searching_log.h"

namespace orime::test {
namespace {

Action running(const QStringList& arguments) {
    return [arguments] {
        QProcess program;
        program.start(ORIME_CLI, arguments);
        if (!program.waitForFinished(-1) || program.exitCode() != 0) {
            throw std::runtime_error(arguments.join(' ').toStdString() + ": " +
                                     program.readAllStandardError().toStdString());
        }
    };
}

QString wordsOf(const Moves& moves) {
    QStringList words;
    for (const Move move : moves) {
        words << QString::fromStdString(toString(move));
    }
    return words.join(' ');
}

void timeCommandsOfMode(Waits& waits, Inputs& inputs, Mode mode) {
    const std::string name(nameOf(mode));
    const auto withPuzzle = [&](const std::string& command, const std::string& sizes, const auto& more) {
        waits.time("`" + command + "`, " + name, sizes, [&](bool isLarge) {
            const Puzzle puzzle = inputs.puzzle(mode, isLarge ? 6 : 2);
            return running(QStringList{command.c_str(), inputs.fileOf({.puzzles = {puzzle}})} +
                           more(puzzle, isLarge));
        });
    };
    withPuzzle("solve", "par 2; 6", [](const Puzzle&, bool) { return QStringList(); });
    withPuzzle("hint", "par 2; 6", [&](const Puzzle& puzzle, bool) {
        return QStringList{"--folds", wordsOf(searchingLog(puzzle, 1, inputs.random()))};
    });
    withPuzzle("review", "5 folds at par 2; 30 at par 6", [&](const Puzzle& puzzle, bool isLarge) {
        return QStringList{"--moves", wordsOf(searchingLog(puzzle, isLarge ? 30 : 5, inputs.random()))};
    });
    waits.time("`generate`, " + name, "1 of par 2; 24 of par 6", [&](bool isLarge) {
        return running({"generate", "--mode", name.c_str(), "--par", isLarge ? "6" : "2", "--count",
                        isLarge ? "24" : "1", "--seed", QString::number(inputs.random().next())});
    });
}

} // namespace

void timeTheCommandLine(Waits& waits, Inputs& inputs) {
    waits.time("baseline: `orime-cli --version`", "", [](bool) { return running({"--version"}); });
    for (const Mode mode : kModes) {
        timeCommandsOfMode(waits, inputs, mode);
    }
    for (const Mode mode : {Mode::Shape, Mode::Tone}) {
        waits.time("`solve`, random folds of " + std::string(nameOf(mode)), "4 folds; 8", [&](bool isLarge) {
            return running({"solve", inputs.fileOf({.puzzles = {inputs.unproven(mode, isLarge ? 8 : 4)}})});
        });
    }
    waits.time("`replay`", "par 2; 6", [&](bool isLarge) {
        const QString folds =
            QString::fromStdString(toString(inputs.puzzle(Mode::Shape, isLarge ? 6 : 2).solution.value()));
        return running({"replay", folds, "--folds", folds});
    });
    waits.time("`daily`", "today; in 2126", [&](bool isLarge) {
        return running(isLarge ? QStringList{"daily", "--date", "2126-06-01"} : QStringList{"daily"});
    });
    waits.time("`find`, a picture", "0.03 megapixels; 48",
               [&](bool isLarge) { return running({"find", inputs.photo(isLarge ? 8000 : 200)}); });
    waits.time("`check`", "1 puzzle; 500", [&](bool isLarge) {
        return running({"check", inputs.fileOf(inputs.pack(isLarge ? 500 : 1))});
    });
    for (const char* ending : {"orime", "pdf"}) {
        waits.time("`export` as ." + std::string(ending), "1 puzzle; 120", [&](bool isLarge) {
            return running(
                {"export", inputs.fileOf(inputs.pack(isLarge ? 120 : 1)), "-o", inputs.path(ending)});
        });
    }
    for (const char* ending : {"png", "svg", "fold"}) {
        waits.time("`export` as ." + std::string(ending), "par 2; 6", [&](bool isLarge) {
            const Pack pack{.puzzles = {inputs.puzzle(Mode::Shape, isLarge ? 6 : 2)}};
            return running({"export", inputs.fileOf(pack), "-o", inputs.path(ending)});
        });
    }
}

} // namespace orime::test
