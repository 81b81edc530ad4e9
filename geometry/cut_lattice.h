#pragma once

#include <optional>

#include "geometry/lattice.h"
#include "geometry/sheet.h"

namespace orime {

/// Paper with a pattern printed through it, as two lattices. No legal fold lets them overlap, so the layers
/// are not needed. A cut is written as a fold, whose flap is what is lost.
struct CutLattice {
    Lattice keep;
    Lattice lose;

    /// The flat square, of which that much is to be kept.
    static CutLattice flat(const Lattice& pattern) { return {pattern, Sheet::square().region() - pattern}; }

    Lattice outline() const { return keep | lose; }

    /// Where the fold would lay one kind of paper on the other.
    Lattice clashOf(Fold fold) const;

    std::optional<Refusal> refusal(Fold fold) const;

    /// The fold must not be refused.
    CutLattice folded(Fold fold) const { return {keep.folded(fold), lose.folded(fold)}; }

    /// A cut for each guide line along which the two kinds meet; two if they change sides along it.
    Folds edges() const;

    /// How many guide lines those are.
    int lines() const;

    /// The one cut that takes away exactly what is to be lost, if there is one.
    std::optional<Fold> cut() const;

    bool operator==(const CutLattice&) const = default;
};

/// What is left of the square once it is folded like this, cut, and opened again. Throws InputError if a fold
/// is refused, or the cut misses the paper.
Lattice patternOf(const Folds& folds, Fold cut);

} // namespace orime
