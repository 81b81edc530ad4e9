#include "geometry/tone_lattice.h"

#include "geometry/notation.h"

namespace orime {

Fraction matchOf(const TonePicture& first, const TonePicture& second) {
    return {((first.outline & second.outline) - clashOf(first, second)).area(),
            (first.outline | second.outline).area()};
}

ToneLattice ToneLattice::after(const Sheet& sheet, const Folds& folds) {
    ToneLattice paper(sheet);
    for (std::size_t i = 0; i < folds.size(); ++i) {
        if (const auto refusal = paper.outline_.reach().refusal(folds[i])) {
            throw refusalError(i, folds[i], *refusal);
        }
        paper = paper.folded(folds[i]);
    }
    return paper;
}

ToneLattice ToneLattice::folded(Fold fold) const {
    const Lattice& kept = Lattice::keptBy(fold);
    const Lattice stayed = outline_ & kept;
    const Lattice flap = outline_.mirrored(fold) & kept;
    // The flap turns over, so what was its underside is now its top.
    const Lattice flapAbove = frontBelow_.mirrored(fold) & kept;
    const Lattice flapBelow = frontAbove_.mirrored(fold) & kept;
    const Lattice stayedAbove = frontAbove_ & kept;
    const Lattice stayedBelow = frontBelow_ & kept;
    if (fold.isBehind()) {
        return {stayed | flap, stayedAbove | (flapAbove - stayed), flapBelow | (stayedBelow - flap)};
    }
    return {stayed | flap, flapAbove | (stayedAbove - flap), stayedBelow | (flapBelow - stayed)};
}

std::optional<ToneLattice> ToneLattice::foldedIfLegal(const Folds& folds) const {
    ToneLattice paper = *this;
    for (const Fold fold : folds) {
        if (paper.outline_.reach().refusal(fold)) {
            return std::nullopt;
        }
        paper = paper.folded(fold);
    }
    return paper;
}

} // namespace orime
