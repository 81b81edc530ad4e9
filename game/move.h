#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "geometry/fold.h"

namespace orime {

/// One line of an attempt's log.
struct Move {
    /// `Hint` asks for the next fold, and `LastHint` for the last.
    enum class Kind : std::uint8_t { Fold, Undo, Reset, Hint, LastHint };

    Kind kind = Kind::Fold;
    Fold fold; ///< only for Kind::Fold

    static constexpr Move folding(Fold fold) { return {Kind::Fold, fold}; }
    static constexpr Move undo() { return {Kind::Undo, {}}; }
    static constexpr Move reset() { return {Kind::Reset, {}}; }
    static constexpr Move hint() { return {Kind::Hint, {}}; }
    static constexpr Move lastHint() { return {Kind::LastHint, {}}; }

    bool operator==(const Move&) const = default;
};

using Moves = std::vector<Move>;

/// The log that makes those folds, and no other move.
Moves logOf(const Folds& folds);

/// A fold in its clean form, "undo", "reset", "hint" or "last".
std::string toString(Move move);

/// Reads the clean form only, since programs write it. Throws InputError.
Move parseMove(std::string_view text);

} // namespace orime
