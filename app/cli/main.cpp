#include <charconv>
#include <cmath>
#include <exception>
#include <iostream>
#include <map>

#include <CLI/CLI.hpp>

#include "app/cli/commands.h"
#include "app/terminal/terminal.h"
#include "generator/content/deal.h"
#include "generator/find/finder.h"
#include "generator/modes/registry.h"
#include "geometry/input_error.h"

namespace orime::cli {
namespace {

using Command = int (*)(const Arguments&, Console&);

constexpr int kMaxCount = 100'000;
constexpr double kMaxSeconds = 1'000'000;

void addPuzzle(CLI::App& command, Arguments& arguments) {
    command.add_option("PUZZLE", arguments.puzzle, "A share code, a puzzle file, or folds such as \"W4 S4\"")
        ->required();
}

CLI::Option* addFolds(CLI::App& command, Arguments& arguments, const std::string& meaning) {
    return command.add_option("--folds", arguments.folds, meaning + ", such as \"W4 S4\"");
}

void addSeconds(CLI::App& command, double& limit) {
    const auto take = [&limit](double seconds) {
        if (std::isnan(seconds) || seconds < 0 || seconds > kMaxSeconds) {
            throw CLI::ValidationError("--seconds", "it must be from 0 to a million");
        }
        limit = seconds;
    };
    command.add_option_function<double>("--seconds", take, "How long one search may take")
        ->default_str(std::to_string(std::lround(limit)));
}

void addMode(CLI::App& command, Arguments& arguments) {
    const auto take = [&arguments](const std::string& name) {
        try {
            arguments.mode = parseMode(name);
        } catch (const InputError& error) {
            throw CLI::ValidationError("--mode", error.what());
        }
    };
    // The shell's completion reads the modes from this line of the help.
    std::string names;
    for (const Mode mode : kModes) {
        names += (names.empty() ? "" : "|") + std::string(nameOf(mode));
    }
    command.add_option_function<std::string>("--mode", take, "The kind of puzzle")
        ->type_name(names)
        ->default_str(std::string(nameOf(arguments.mode)));
}

void addSheet(CLI::App& command, Arguments& arguments) {
    std::string names;
    for (const Sheet sheet : kSheets) {
        names += (names.empty() ? "" : "|") + std::string(sheet.name());
    }
    // Options are taken in the order in which they were added, so the mode is known by now.
    const auto take = [&arguments](const std::string& name) {
        try {
            arguments.sheet = parseSheet(name);
            checkSheet(arguments.mode, *arguments.sheet);
        } catch (const InputError& error) {
            throw CLI::ValidationError("--sheet", error.what());
        }
    };
    command.add_option_function<std::string>("--sheet", take, "The paper that a shape puzzle starts from")
        ->type_name(names)
        ->default_str(std::string(Sheet::square().name()));
}

/// CLI11 would read 010 as octal.
void addWholeNumber(CLI::App& command, const std::string& name, int& number, const CLI::Range& range,
                    const std::string& description) {
    const auto withoutLeadingZeros = [](const std::string& digits) {
        const std::size_t first = digits.find_first_not_of(" +0");
        return first != std::string::npos && digits[first] >= '1' && digits[first] <= '9'
                   ? digits.substr(first)
                   : digits;
    };
    command.add_option(name, number, description)
        ->transform(withoutLeadingZeros)
        ->check(range)
        ->capture_default_str();
}

/// CLI11 would read 010 as octal, and let a seed that is too large wrap round.
void addSeed(CLI::App& command, Arguments& arguments) {
    const auto take = [&arguments](const std::string& digits) {
        const char* const last = digits.data() + digits.size();
        const auto [end, failure] = std::from_chars(digits.data(), last, arguments.seed.emplace());
        if (failure != std::errc() || end != last) {
            throw CLI::ValidationError("--seed", "it must be a whole number from 0 to 2^64 - 1");
        }
    };
    command
        .add_option_function<std::string>("--seed", take, "The same seed deals the same puzzles everywhere")
        ->type_name("UINT");
}

void addFindOptions(CLI::App& find, Arguments& arguments) {
    CLI::Option* file = find.add_option("FILE", arguments.picture, "A picture, whose figure is traced");
    const CLI::Option* outline =
        find.add_option("--outline", arguments.outline,
                        "Its corners in eighths of the sheet, such as \"0,0 8,0 4,6\"")
            ->excludes(file);
    addSeconds(find, arguments.secondsToFind);
    addWholeNumber(find, "--count", arguments.count, CLI::Range(1, kMaxSuggestions),
                   "How many, the nearest first");
    find.add_option("--order", arguments.order,
                    "By shared area, or as in the studio: by look, and on every sheet")
        ->transform(CLI::IsMember({"match", "likeness"}, CLI::ignore_case).description(""))
        ->type_name("match|likeness")
        ->capture_default_str();
    find.callback([file, outline] {
        if (file->empty() && outline->empty()) {
            throw CLI::RequiredError("FILE or --outline");
        }
    });
}

std::map<const CLI::App*, Command> addCommands(CLI::App& app, Arguments& arguments, bool& json) {
    std::map<const CLI::App*, Command> commands;
    const auto add = [&](const std::string& name, Command run, const std::string& description) -> CLI::App& {
        CLI::App* command = app.add_subcommand(name, description);
        command->add_flag("--json", json, "Print one JSON object a line");
        commands[command] = run;
        return *command;
    };

    CLI::App& replay = add("replay", runReplay, "Make folds, and judge the paper against the target");
    addPuzzle(replay, arguments);
    addFolds(replay, arguments, "The folds to make")->required();

    CLI::App& solve = add("solve", runSolve, "Prove par, and show a shortest solution");
    addPuzzle(solve, arguments);
    addSeconds(solve, arguments.seconds);

    CLI::App& hint = add("hint", runHint, "Show the next fold, and any undos before it");
    addPuzzle(hint, arguments);
    addFolds(hint, arguments, "The folds made so far");
    hint.add_flag("--last", arguments.last, "Show the last fold instead, and the paper just before it");
    addSeconds(hint, arguments.seconds);

    CLI::App& review =
        add("review", runReview, "Give the cost of each fold, and what would have been better");
    addPuzzle(review, arguments);
    review.add_option("--moves", arguments.moves, "Folds, undo and reset, such as \"W4 undo S4\"")
        ->required();
    addSeconds(review, arguments.seconds);

    CLI::App& generate = add("generate", runGenerate, "Deal new puzzles of a proven par");
    addMode(generate, arguments);
    addSheet(generate, arguments);
    addWholeNumber(generate, "--par", arguments.par, CLI::Range(kMinDealtPar, kMaxDealtPar),
                   "The fewest folds that win");
    addSeed(generate, arguments);
    addWholeNumber(generate, "--count", arguments.count, CLI::Range(1, kMaxCount),
                   "How many; none repeats while others remain");
    CLI::Option* gentle =
        generate.add_flag("--gentle", arguments.gentle, "Prefer puzzles that are kind to a beginner");
    CLI::Option* fresh = generate
                             .add_flag("--fresh", arguments.fresh,
                                       "Deal as practice does: varied, and never a level or a near daily")
                             ->excludes(gentle);
    generate
        .add_option("--date", arguments.date, "The day whose near dailies are left out; today if left out")
        ->needs(fresh);

    CLI::App& daily = add("daily", runDaily, "Show a date's puzzle");
    addMode(daily, arguments);
    daily.add_option("--date", arguments.date, "YYYY-MM-DD; today if left out");

    addFindOptions(add("find", runFind, "Find the puzzles nearest to an outline or a picture"), arguments);

    CLI::App& check = add("check", runCheck, "Replay every puzzle of some files, and prove its par again");
    check.add_option("FILE", arguments.files, "Puzzle files or packs")->required();
    addSeconds(check, arguments.seconds);

    CLI::App& save =
        add("export", runExport, "Write a puzzle or a pack for printing, sharing or origami tools");
    addPuzzle(save, arguments);
    save.add_option("-o,--output", arguments.output, "Ends in .fold, .svg, .pdf, .png or .orime")->required();
    save.add_flag("--letter", arguments.letter, "Make a PDF for Letter paper, in place of A4");
    save.add_option("--part", arguments.part,
                    "Write only that part; with the puzzles alone, no file shows a fold")
        ->transform(CLI::IsMember({"puzzles", "answers"}, CLI::ignore_case).description(""))
        ->type_name("puzzles|answers");
    save.add_option("--layout", arguments.layout, "A PDF's pages; a worksheet for a pack, if left out")
        ->transform(CLI::IsMember({"worksheet", "cut-outs"}, CLI::ignore_case).description(""))
        ->type_name("worksheet|cut-outs");
    return commands;
}

int run(int argc, char** argv) {
    CLI::App app("Orime's paper-folding puzzles, with no window.", "orime-cli");
    app.allow_windows_style_options(false); // a path may start with a slash
    Arguments arguments;
    bool json = false;
    app.set_version_flag("--version", "orime-cli " ORIME_VERSION);
    app.add_flag("--json", json, "Print one JSON object a line");
    app.require_subcommand(0, 1);
    const auto commands = addCommands(app, arguments, json);
    app.footer("Try: orime-cli solve \"SW12 SE-4\"\nExit codes: 0 success, 1 refused input, 2 a wrong call.");
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? kExitSuccess : kExitWrongCall;
    }
    if (app.get_subcommands().empty()) {
        std::cerr << app.help();
        return kExitWrongCall;
    }
    Console console(json);
    return commands.at(app.get_subcommands().front())(arguments, console);
}

} // namespace
} // namespace orime::cli

int main(int argc, char** argv) {
    [[maybe_unused]] const orime::Terminal terminal;
    try {
        return orime::cli::run(argc, argv);
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return orime::cli::kExitRefused;
    }
}
