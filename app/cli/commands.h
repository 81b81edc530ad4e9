#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "app/cli/console.h"
#include "generator/puzzle/puzzle.h"
#include "geometry/sheet.h"

// Each command returns the program's exit code, or throws InputError.
namespace orime::cli {

inline constexpr int kExitSuccess = 0;
inline constexpr int kExitRefused = 1;
inline constexpr int kExitWrongCall = 2;

/// What was typed. Each command reads its own part.
struct Arguments {
    std::string puzzle;
    std::string folds;
    std::string moves;
    bool last = false;
    double seconds = 60;
    double secondsToFind = 3;
    std::optional<std::string> outline;
    std::string picture;
    std::string order = "match"; ///< or "likeness"
    Mode mode = kModes.front();
    std::optional<Sheet> sheet;
    int par = 3;
    std::optional<std::uint64_t> seed;
    int count = 1;
    bool gentle = false;
    bool fresh = false;
    std::optional<std::string> date;
    std::vector<std::string> files;
    std::string output;
    bool letter = false;
    std::string part;   ///< "puzzles" or "answers"; empty for both
    std::string layout; ///< "worksheet" or "cut-outs"; empty for the usual one
};

/// Reports a puzzle to play, with those further fields. The text keeps the solution back.
void present(const Puzzle& puzzle, const std::string& title, nlohmann::json fields, Console& console);

/// From `--seconds`.
SearchLimits limitsOf(const Arguments& arguments);

/// Puts the best solution that can be found in the puzzle, and par only if it is proven: a file's is a claim.
Puzzle proved(Puzzle puzzle, const Arguments& arguments);

int runReplay(const Arguments& arguments, Console& console);
int runSolve(const Arguments& arguments, Console& console);
int runHint(const Arguments& arguments, Console& console);
int runReview(const Arguments& arguments, Console& console);
int runGenerate(const Arguments& arguments, Console& console);
int runDaily(const Arguments& arguments, Console& console);
int runFind(const Arguments& arguments, Console& console);
int runCheck(const Arguments& arguments, Console& console);
int runExport(const Arguments& arguments, Console& console);

} // namespace orime::cli
