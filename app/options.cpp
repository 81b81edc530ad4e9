#include "app/options.h"

#include <CLI/CLI.hpp>

namespace orime {

Options Options::parse(int argc, char** argv) {
    constexpr int kWrongCall = 2;
    Options options;
    CLI::App line("Orime, a paper-folding puzzle.", "orime");
    line.allow_windows_style_options(false); // a path may start with a slash
    line.set_version_flag("--version", "orime " ORIME_VERSION);
    line.add_option("PUZZLE", options.puzzle,
                    "A share code, an orime: link, a puzzle file, an invitation, or folds such as \"W4 S4\"");
    line.add_option("--profile", options.profile, "Keep progress in this folder")->type_name("DIR");
    line.add_option("--player", options.player, "Start as this player, who is added if need be")
        ->type_name("NAME");
    line.add_option("--screenshot", options.screenshot, "Save the first screen and quit")->type_name("FILE");
    line.add_option("--join", options.join, "Join the rankings server at this address")->type_name("ADDRESS");
    line.add_flag("--verbose", options.verbose, "Write the log to the terminal too");
    try {
        line.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        options.exitCode = line.exit(error) == 0 ? 0 : kWrongCall;
    }
    return options;
}

} // namespace orime
