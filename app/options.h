#pragma once

#include <optional>
#include <string>

namespace orime {

/// The game's command line. An empty string was not given.
struct Options {
    std::string puzzle;
    std::string profile;
    std::string player;
    std::string screenshot;
    std::string join;
    bool verbose = false;

    /// Set when all is said already: help, the version, or a wrong call.
    std::optional<int> exitCode;

    static Options parse(int argc, char** argv);
};

} // namespace orime
