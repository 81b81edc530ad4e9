#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "generator/puzzle/search_limits.h"
#include "geometry/lattice.h"

namespace orime {

/// What a reason points at.
struct Evidence {
    Lattice target; ///< a part of the target; of a grid, whole cells where the goal's figure has them
    Lattice paper;  ///< a part of the paper, where it lies after the fold
    Folds lines;    ///< of the guide

    bool operator==(const Evidence&) const = default;
};

/// Why a fold lost ground. Each kind is a statement that has been proven; docs/players/review.md says how.
struct Reason {
    enum class Kind : std::uint8_t {
        TooLittlePaper, ///< every further fold loses paper, and there is none to spare
        TooMuchPaper,   ///< halving it with each fold that is left would not do
        OutOfReach,     ///< the target spans more, between the two lines, than the paper does
        WrongFace,      ///< the outline can be made in time, but never with the right faces
        NeededRow,      ///< no row of the paper can become that one of the target
        NeededColumn,
        OutOfOrder,   ///< the colours of that row or column are there, but cannot be lined up in time
        TooManyLines, ///< halving a pattern's lines with each fold that is left would not make them one
        NoMirror,     ///< no fold from here brings enough of those lines together
        Needless,     ///< a shortest way from before the fold also wins after it
        TooEarly,     ///< a shortest way makes this very fold, but later
        BuriedFlap,   ///< every shortest way makes that part of the target from what the fold buried
    };

    Kind kind{};
    int foldsLeft = 0; ///< for the fold to have kept its cost
    int number = 0;    ///< the row from the top or the column from the left, from 1; or how many lines
    Evidence evidence;

    bool operator==(const Reason&) const = default;
};

/// The names that scripts, lessons and profiles know, in the order of the kinds.
inline constexpr std::array<std::string_view, 12> kReasonNames{
    "too-little-paper", "too-much-paper", "out-of-reach", "wrong-face", "needed-row", "needed-column",
    "out-of-order",     "too-many-lines", "no-mirror",    "needless",   "too-early",  "buried-flap"};

constexpr std::string_view nameOf(Reason::Kind kind) {
    return kReasonNames.at(static_cast<std::size_t>(kind));
}

/// A Position that can tell why it is lost. One that cannot is still reviewed, with fewer reasons.
class Explainer {
public:
    virtual ~Explainer() = default;

    /// A proof that the paper cannot be won within `limits.maxFolds`, if the mode knows a plain one.
    virtual std::optional<Reason> whyNoFinish(const SearchLimits& limits) const = 0;
};

} // namespace orime
