#pragma once

#include <cstddef>
#include <optional>

#include "geometry/lattice.h"
#include "geometry/sheet.h"

namespace orime {

/// Two-tone paper as it looks from one side.
struct TonePicture {
    Lattice outline;
    Lattice front; ///< the part of the outline where the front face shows

    Lattice back() const { return outline - front; }

    /// The mirror image in the line through the board's centre that lies across that direction.
    TonePicture flipped(Direction direction) const {
        return {outline.flipped(direction), front.flipped(direction)};
    }

    bool operator==(const TonePicture&) const = default;
};

/// Where both lie, but show different faces.
inline Lattice clashOf(const TonePicture& first, const TonePicture& second) {
    return (first.front & second.back()) | (first.back() & second.front);
}

/// The area where both lie and show the same face, over the area that either covers.
Fraction matchOf(const TonePicture& first, const TonePicture& second);

/// Two-tone paper as three lattices. A fold only ever brings the top or the underside of the paper into view,
/// so the layers between them are not needed.
class ToneLattice {
public:
    /// The flat sheet, front face up.
    explicit ToneLattice(const Sheet& sheet) : outline_(sheet.region()), frontAbove_(outline_) {}

    /// The sheet after those folds. Throws InputError, naming the first that is refused.
    static ToneLattice after(const Sheet& sheet, const Folds& folds);

    const Lattice& outline() const { return outline_; }

    /// Where the front face shows from above, and from below.
    const Lattice& frontAbove() const { return frontAbove_; }
    const Lattice& frontBelow() const { return frontBelow_; }

    TonePicture fromAbove() const { return {outline_, frontAbove_}; }

    /// Whether the fold is legal is for the outline's reach() to say.
    ToneLattice folded(Fold fold) const;

    /// Nothing if one of them is refused.
    std::optional<ToneLattice> foldedIfLegal(const Folds& folds) const;

    bool operator==(const ToneLattice&) const = default;

private:
    ToneLattice(const Lattice& outline, const Lattice& frontAbove, const Lattice& frontBelow)
        : outline_(outline), frontAbove_(frontAbove), frontBelow_(frontBelow) {}

    Lattice outline_;
    Lattice frontAbove_;
    Lattice frontBelow_;
};

} // namespace orime
