#pragma once

#include <optional>
#include <vector>

#include "generator/formats/puzzle_file.h"

namespace orime {

/// How a mode's levels and its calendar were made.
struct Plans {
    /// The puzzles from which the levels of a chapter are chosen, under its name; nothing if the mode plans
    /// no such chapter. The first is 1.
    std::optional<Pack> (*candidates)(int chapter);

    /// A puzzle for every day of the calendar, from its first Monday.
    std::vector<Puzzle> (*dealCalendar)();
};

Plans plansOf(Mode mode);

} // namespace orime
