#pragma once

#include <cstdint>
#include <optional>

#include "generator/puzzle/puzzle.h"
#include "geometry/lattice.h"

namespace orime {

/// What can be said of a pattern that someone has painted.
struct PatternVerdict {
    enum class Kind : std::uint8_t {
        Blank,       ///< nothing is to be cut away, or nothing kept
        InPieces,    ///< what is kept would fall apart
        NeedsNoFold, ///< one cut makes it from the flat sheet
        MixesSlopes, ///< it has no way, since it has both diagonal edges and upright or level ones
        HasNoWay,    ///< for another reason
        Unknown,     ///< the search was cut short
        HasWay,
    };

    Kind kind = Kind::Blank;
    std::optional<Puzzle> puzzle; ///< with its par, if it has a way

    /// It is meant as a pattern, but no way to it is known.
    bool wantsNearest() const { return !puzzle && kind != Kind::Blank && kind != Kind::NeedsNoFold; }
};

/// The pattern is the part of the square that is to be kept.
PatternVerdict verdictOn(const Lattice& pattern, const SearchLimits& limits);

} // namespace orime
