#pragma once

#include <variant>

#include "generator/content/calendar.h"
#include "generator/puzzle/puzzle.h"

namespace orime {

/// A place in chaptersOf(mode), counted from 0.
struct LevelOrigin {
    Mode mode{};
    int chapter = 0;
    int index = 0;

    bool operator==(const LevelOrigin&) const = default;
};

/// Today's daily, or one from the archive.
struct DailyOrigin {
    Mode mode{};
    Date date;

    bool operator==(const DailyOrigin&) const = default;
};

struct PracticeOrigin {
    bool isRated = true; ///< it was dealt at My level, and this is no retry

    bool operator==(const PracticeOrigin&) const = default;
};

/// From a code, a file or the studio. Its par may be unknown at first.
struct SharedOrigin {
    bool operator==(const SharedOrigin&) const = default;
};

/// Dealt by a server, which keeps the attempt. The profile keeps only its notes, and its win.
struct RankedOrigin {
    bool operator==(const RankedOrigin&) const = default;
};

/// A puzzle of a group's set. Its par may be unknown at first.
struct SetOrigin {
    std::string set;
    int puzzle = 0; ///< from 1

    auto operator<=>(const SetOrigin&) const = default;
};

using Origin = std::variant<LevelOrigin, DailyOrigin, PracticeOrigin, SharedOrigin, RankedOrigin, SetOrigin>;

/// A puzzle to play, and what it is being played as.
struct PlayRequest {
    Puzzle puzzle;
    Origin origin;
};

inline bool isRatedPractice(const PlayRequest& request) {
    return request.origin == Origin(PracticeOrigin{.isRated = true});
}

} // namespace orime
