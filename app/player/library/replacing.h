#pragma once

#include <algorithm>
#include <optional>

#include "app/player/library/puzzle_library.h"

namespace orime {

/// The puzzle whose name or folds would be lost by keeping this one in the pack, which holds a target only
/// once.
inline std::optional<Puzzle> puzzleReplacedBy(const Puzzle& puzzle, const KeptPack& kept) {
    const auto key = std::ranges::find(kept.keys, keyOf(*puzzle.goal));
    if (key == kept.keys.end()) {
        return std::nullopt;
    }
    const Puzzle& present = kept.pack.puzzles[key - kept.keys.begin()];
    return present.name == puzzle.name && present.solution == puzzle.solution ? std::nullopt
                                                                              : std::optional(present);
}

} // namespace orime
