#pragma once

#include <optional>

#include <nlohmann/json_fwd.hpp>

#include "generator/puzzle/puzzle.h"

namespace orime {

/// The last fold of a shortest solution, and the paper as it lies just before it.
struct LastFoldHint {
    Fold fold;
    Figure before; ///< drawn as a target is, so that no layer gives an earlier crease away

    bool operator==(const LastFoldHint&) const = default;
};

/// It needs no search if the puzzle's solution has its par; else it may take seconds. A search that is cut
/// short falls back on the recorded solution, and gives nothing if there is none.
std::optional<LastFoldHint> findLastFold(const Puzzle& puzzle, const SearchLimits& limits = {});

/// The hint from that solution, as a server sends it: `fold`, `before` in the form of a `target`, and what
/// else the mode needs.
nlohmann::json encodeLastFold(const Goal& goal, const Folds& solution);

/// The reverse of encodeLastFold. Throws InputError.
LastFoldHint decodeLastFold(Mode mode, const nlohmann::json& encoded);

} // namespace orime
