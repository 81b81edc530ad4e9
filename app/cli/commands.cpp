#include "app/cli/commands.h"

#include <ctime>
#include <functional>
#include <random>

#include <nlohmann/json.hpp>

#include "app/cli/picture.h"
#include "app/cli/wording.h"
#include "app/input/plain_text.h"
#include "app/input/sources.h"
#include "game/hint.h"
#include "game/last_fold.h"
#include "game/mismatch.h"
#include "generator/content/calendar.h"
#include "generator/content/deal.h"
#include "generator/content/fresh_deal.h"
#include "generator/formats/puzzle_file.h"
#include "generator/formats/share_code.h"
#include "generator/modes/registry.h"
#include "generator/puzzle/guide_goal.h"
#include "geometry/input_error.h"
#include "geometry/notation.h"

namespace orime::cli {
namespace {

using Json = nlohmann::json;

Json fieldsOfProof(const Puzzle& puzzle) {
    Json fields{{"par", puzzle.solution->size()},
                {"proven", puzzle.par.has_value()},
                {"solution", toString(*puzzle.solution)}};
    if (const std::optional<Fold> cut = cutOf(puzzle)) {
        fields["cut"] = toString(*cut);
    }
    return fields;
}

std::string textOfSolution(const Puzzle& puzzle) {
    const std::optional<Fold> cut = cutOf(puzzle);
    return toString(*puzzle.solution) + (cut ? ", then cut " + toString(*cut) : "");
}

std::string textOfProof(const Puzzle& puzzle) {
    return puzzle.par ? "par " + std::to_string(*puzzle.par) + ", proven"
                      : "best known " + counted(puzzle.solution->size(), "fold") +
                            ", not proven in the time allowed";
}

std::string verdictOn(const Position& position, const Goal& goal) {
    if (position.solved()) {
        return position.cut() ? "Solved: cut " + toString(*position.cut()) + "." : "Solved.";
    }
    const Progress progress = position.progress();
    std::string verdict = "Not solved.";
    if (progress.percent) {
        verdict += " The match is " + std::to_string(*progress.percent) + "%.";
    }
    if (progress.lines) {
        verdict += " The two kinds of paper meet along " + counted(*progress.lines, "line") + ".";
    }
    if (const auto wrong = wrongCells(position.figure(), goal.figure()); !wrong.empty()) {
        verdict += " The size is right, but the colour is wrong in " + counted(wrong.size(), "cell") + ".";
    } else if (progress.obstacle == Obstacle::WrongPlace) {
        verdict += " The shape is right, but it is in the wrong place.";
    } else if (progress.obstacle == Obstacle::TooLittlePaper) {
        verdict += " Too little paper is left to make the target.";
    } else if (progress.obstacle == Obstacle::WrongFace) {
        verdict += " The outline is right, but the wrong face shows.";
    } else if (progress.obstacle == Obstacle::BothKindsOnOneSide) {
        verdict += " Both kinds lie on one side of it.";
    }
    return verdict;
}

Date localToday() {
    const std::time_t now = std::time(nullptr);
    const std::tm local = *std::localtime(&now);
    return std::chrono::year(local.tm_year + 1900) / (local.tm_mon + 1) / local.tm_mday;
}

Date dateOf(const Arguments& arguments) {
    return arguments.date ? parseDate(plainText(*arguments.date)) : localToday();
}

/// Each call deals one more, and remembers it so as not to deal it again.
std::function<Puzzle(Random&)> dealerFor(const Arguments& arguments) {
    const Sheet sheet = arguments.sheet.value_or(Sheet::square());
    if (arguments.fresh) {
        return [request = FreshRequest{arguments.mode, arguments.par, dateOf(arguments), {}, sheet}](
                   Random& random) mutable {
            Puzzle puzzle = dealFresh(request, random).value();
            noteRecent(request.recent, puzzle.goal->likeness());
            return puzzle;
        };
    }
    return [request = DealRequest{.mode = arguments.mode,
                                  .par = arguments.par,
                                  .gentle = arguments.gentle,
                                  .sheet = sheet}](Random& random) mutable {
        Puzzle puzzle = deal(request, random).value();
        request.avoid.insert(puzzle.goal->likeness());
        return puzzle;
    };
}

/// What is wrong with the puzzle as its file gave it, if anything.
std::optional<std::string> mismatchIn(const Puzzle& claimed, const Puzzle& proof) {
    if (!replay(*claimed.goal, claimed.solution.value())->solved()) {
        return "the solution misses its target";
    }
    if (claimed.par && claimed.par != proof.par) {
        return "the file says par " + std::to_string(*claimed.par) + ", but the search gives " +
               textOfProof(proof) + ": " + toString(*proof.solution);
    }
    return std::nullopt;
}

/// Whether every puzzle was checked, and holds.
bool checkFile(const std::string& file, const Arguments& arguments, Console& console) {
    console.setActivity("Reading");
    const Pack pack = readSourceFile(file);
    std::size_t number = 0;
    std::size_t mismatches = 0;
    auto carried = pack.carried.begin();
    for (const Puzzle& puzzle : pack.puzzles) {
        // A puzzle goes by its place in the file, where those that were skipped count too.
        for (; carried != pack.carried.end() && carried->place == number; ++carried) {
            ++number;
        }
        ++number;
        console.setActivity("Checking puzzle " + std::to_string(number) + " of " +
                            std::to_string(pack.puzzles.size() + pack.carried.size()));
        const Puzzle proof = proved(puzzle, arguments);
        const std::optional<std::string> mismatch = mismatchIn(puzzle, proof);
        const std::string label =
            "puzzle " + std::to_string(number) + (puzzle.name.empty() ? "" : ", " + puzzle.name);
        Json fields = fieldsOfProof(proof);
        fields.update({{"file", file}, {"puzzle", number}, {"name", puzzle.name}, {"ok", !mismatch}});
        console.report(fields, (mismatch ? "wrong  " : "ok     ") + label + ": " + textOfProof(proof));
        if (mismatch) {
            console.complain(file + ": " + label + ": " + *mismatch);
            ++mismatches;
        }
    }
    console.remark(file + ": " + counted(pack.puzzles.size(), "puzzle") + ", " +
                   (mismatches == 0 ? "none" : std::to_string(mismatches)) + " wrong");
    tellOfSkipped(file, pack, console);
    return mismatches == 0 && pack.carried.empty();
}

void reportLastFold(const Puzzle& proof, Console& console) {
    Json fields = encodeLastFold(*proof.goal, proof.solution.value());
    const LastFoldHint hint = decodeLastFold(proof.goal->mode(), fields);
    fields.erase("fold");
    fields["last"] = toString(hint.fold);
    console.report(fields, pictureOf(hint.before, *proof.goal) +
                               "\nWith the paper like this, the last fold is " + toString(hint.fold) + ".");
}

} // namespace

SearchLimits limitsOf(const Arguments& arguments) {
    return {.budget = std::chrono::ceil<std::chrono::milliseconds>(
                std::chrono::duration<double>(arguments.seconds))};
}

Puzzle proved(Puzzle puzzle, const Arguments& arguments) {
    const SearchResult result = solve(puzzle, limitsOf(arguments));
    if (!result.folds) {
        throw InputError("no solution was found");
    }
    puzzle.solution = result.folds;
    puzzle.par = result.proven ? std::optional(static_cast<int>(result.folds->size())) : std::nullopt;
    return puzzle;
}

void present(const Puzzle& puzzle, const std::string& title, Json fields, Console& console) {
    const std::string code = shareCodeOf(puzzle);
    const int difficulty = puzzle.goal->difficulty(puzzle.solution.value(), {});
    fields.update(toJson(puzzle));
    fields.update({{"code", code}, {"difficulty", difficulty}});
    const Sheet sheet = sheetOf(*puzzle.goal);
    const std::string kind = std::string(nameOf(puzzle.goal->mode())) +
                             (sheet.isSquare() ? "" : " on the " + std::string(sheet.name()));
    console.report(fields, title + ": " + kind + ", par " + std::to_string(puzzle.par.value()) +
                               ", difficulty " + std::to_string(difficulty) + " of 100\n\n" +
                               pictureOf(puzzle.goal->start()->figure(), *puzzle.goal) + "\nCode: " + code);
}

int runReplay(const Arguments& arguments, Console& console) {
    console.setActivity("Folding");
    const Puzzle puzzle = readOnePuzzle(arguments.puzzle);
    const PositionPtr position = replay(*puzzle.goal, parseFolds(plainText(arguments.folds)));
    console.report(position->report(),
                   pictureOf(position->figure(), *puzzle.goal) + "\n" + verdictOn(*position, *puzzle.goal));
    return kExitSuccess;
}

int runSolve(const Arguments& arguments, Console& console) {
    console.setActivity("Searching");
    const Puzzle puzzle = proved(readOnePuzzle(arguments.puzzle), arguments);
    Json fields = fieldsOfProof(puzzle);
    fields["code"] = shareCodeOf(puzzle);
    console.report(fields, (puzzle.name.empty() ? "" : puzzle.name + "\n\n") +
                               pictureOf(puzzle.goal->start()->figure(), *puzzle.goal) +
                               "\nSolution: " + textOfSolution(puzzle) + " (" + textOfProof(puzzle) +
                               ")\nCode: " + shareCodeOf(puzzle));
    return kExitSuccess;
}

int runHint(const Arguments& arguments, Console& console) {
    console.setActivity("Searching");
    const Puzzle puzzle = readOnePuzzle(arguments.puzzle);
    Attempt attempt(puzzle.goal);
    for (const Fold fold : parseFolds(plainText(arguments.folds))) {
        if (const auto refusal = attempt.play(Move::folding(fold))) {
            throw refusalError(attempt.folds().size(), fold, *refusal);
        }
        if (attempt.solved()) {
            throw InputError("already solved after " + counted(attempt.folds().size(), "fold") +
                             ": there is nothing to hint");
        }
    }
    if (arguments.last) {
        reportLastFold(proved(puzzle, arguments), console);
        return kExitSuccess;
    }
    const Hint hint = findHint(proved(puzzle, arguments), attempt, limitsOf(arguments)).value();
    const std::string fold = toString(hint.fold);
    if (hint.undos == 0) {
        console.report({{"fold", fold}}, "Fold " + fold + ".");
    } else {
        console.report({{"undo", hint.undos}, {"then", fold}},
                       "Undo " + counted(hint.undos, "fold") + ", then fold " + fold + ".");
    }
    return kExitSuccess;
}

int runGenerate(const Arguments& arguments, Console& console) {
    const std::uint64_t seed = arguments.seed ? *arguments.seed : std::random_device()();
    Random random(seed);
    const auto dealNext = dealerFor(arguments);
    const Json fields = arguments.sheet ? Json{{"sheet", arguments.sheet->name()}} : Json::object();
    for (int number = 1; number <= arguments.count; ++number) {
        console.setActivity("Dealing puzzle " + std::to_string(number) + " of " +
                            std::to_string(arguments.count));
        const Puzzle puzzle = dealNext(random);
        if (number > 1) {
            console.remark("");
        }
        present(puzzle, "Puzzle " + std::to_string(number) + " of seed " + std::to_string(seed), fields,
                console);
    }
    return kExitSuccess;
}

int runDaily(const Arguments& arguments, Console& console) {
    console.setActivity("Measuring");
    const Date date = dateOf(arguments);
    present(dailyPuzzle(date, arguments.mode), "Daily for " + toString(date), {{"date", toString(date)}},
            console);
    return kExitSuccess;
}

int runCheck(const Arguments& arguments, Console& console) {
    bool allHold = true;
    for (const std::string& file : arguments.files) {
        try {
            allHold = checkFile(file, arguments, console) && allHold;
        } catch (const InputError& error) {
            console.complain(error.what());
            allHold = false;
        }
    }
    return allHold ? kExitSuccess : kExitRefused;
}

} // namespace orime::cli
