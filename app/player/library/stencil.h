#pragma once

#include <cstdint>
#include <optional>

#include <QString>

#include "geometry/figure/figure.h"
#include "geometry/lattice.h"

namespace orime {

/// A Cut pattern as it is painted, a tile at a time.
struct Stencil {
    /// A pattern that has a way has the edges of only one of these.
    enum class Tile : std::uint8_t {
        Square,  ///< a cell of the guide
        Diamond, ///< between the guide's diagonals
    };

    /// In how many of the square's mirrors each tile is painted again.
    enum class Mirrors : std::uint8_t { None, Upright, UprightAndLevel, All };

    Lattice keep = Sheet::square().region();
    Tile tile = Tile::Square;
    Mirrors mirrors = Mirrors::Upright;

    /// The reverse of encode(); the whole square if the text is empty or cannot be read.
    static Stencil decode(const QString& text);
    QString encode() const;

    /// The part of the square that one touch there paints, before any mirror. It is empty beside the square.
    Lattice tileAt(Point point) const;

    /// The same with its mirror images.
    Lattice touchedAt(Point point) const;

    /// With another pattern, and the same tile and mirrors.
    Stencil keeping(const Lattice& pattern) const { return {pattern, tile, mirrors}; }

    /// With that part to be kept, or else to be lost.
    Stencil painted(const Lattice& part, bool keeps) const;

    /// The flat square, with the pattern printed through it.
    Figure figure() const;

    bool operator==(const Stencil&) const = default;
};

} // namespace orime
