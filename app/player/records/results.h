#pragma once

#include <array>
#include <map>
#include <optional>
#include <utility>

#include "app/player/records/play_request.h"
#include "game/move.h"
#include "game/score.h"
#include "game/tries.h"
#include "generator/content/calendar.h"

// What a profile tells of the player's wins.
namespace orime {

struct Result {
    Score score;
    int par = 0;
    bool counted = false; ///< a daily that counts, for the streak and the ranking
    int tries = 0;

    int stars() const { return score.stars(par); }
    bool isClean() const { return orime::isClean(score, tries, par); }

    bool operator==(const Result&) const = default;
};

/// The best that has been done at a level or a shared puzzle, each in whichever win.
struct BestWin {
    int stars = 0;
    int tries = 0; ///< the fewest; 0, with no folds, if damage has cost the list of its wins
    bool clean = false;
    Folds folds; ///< those that stayed, in the latest win with the most stars

    bool operator==(const BestWin&) const = default;
};

/// The best that has been done at one date's puzzle.
struct DailyResult {
    int stars = 0;                ///< on any day; 0 if it was never won
    std::optional<Score> counted; ///< the best win that counted
    int tries = 0;                ///< of the first win
    Moves log;                    ///< of the first win

    bool operator==(const DailyResult&) const = default;
};

using DailyResults = std::map<std::pair<Date, Mode>, DailyResult>;

/// A daily that counted, as a server wants it.
struct DailyLog {
    Date date;
    Mode mode{};
    Moves moves; ///< Attempt::log()

    bool operator==(const DailyLog&) const = default;
};

/// What stands at a puzzle of a set: the first win, or else the open attempt.
struct SetLog {
    Moves moves;
    std::optional<Result> result; ///< of a win
};

using SetLogs = std::map<SetOrigin, SetLog>;

/// The practice rating just after one puzzle.
struct RatingPoint {
    Date day;
    int rating = 0;

    bool operator==(const RatingPoint&) const = default;
};

struct Statistics {
    int wins = 0;
    int perfectWins = 0;                     ///< with three stars
    std::array<int, 5> winsByFoldsOverPar{}; ///< the last holds every win that far over, or further
    std::map<Date, int> winsByDay;
    int cleanWins = 0;

    bool operator==(const Statistics&) const = default;
};

} // namespace orime
