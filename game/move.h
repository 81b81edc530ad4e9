#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "geometry/fold.h"

namespace orime {

/// One line of an attempt's log.
struct Move {
    enum class Kind : std::uint8_t { Fold, Undo, Reset, Hint };

    Kind kind = Kind::Fold;
    Fold fold; ///< only for Kind::Fold

    static constexpr Move folding(Fold fold) { return {Kind::Fold, fold}; }
    static constexpr Move undo() { return {Kind::Undo, {}}; }
    static constexpr Move reset() { return {Kind::Reset, {}}; }
    static constexpr Move hint() { return {Kind::Hint, {}}; }

    bool operator==(const Move&) const = default;
};

using Moves = std::vector<Move>;

/// A fold in its clean form, "undo", "reset" or "hint".
std::string toString(Move move);

/// Reads the clean form only, since programs write it. Throws InputError.
Move parseMove(std::string_view text);

} // namespace orime
