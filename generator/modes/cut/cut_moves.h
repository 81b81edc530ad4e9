#pragma once

#include <vector>

#include "geometry/cut_lattice.h"

// The folds that a search for a cut has to try. Two facts make them few.
//
// The place of the paper does not matter, and the two sides of a crease leave mirror images. The side with
// less of the board always lands on it, so the board's edge never closes a way.
//
// Whatever wins some paper also wins any part of it, in no more folds. So a fold that leaves a part of what
// another leaves is at least as good.

namespace orime {

/// One legal side of each crease, whether or not it would clash.
Folds creasesOf(const Lattice& outline);

struct CutMove {
    Fold fold;
    CutLattice paper; ///< after it
};

/// A legal fold for each crease that does not clash: of the smaller side, where the board allows.
std::vector<CutMove> movesOf(const CutLattice& paper);

/// Those of them that leave no more than they must. Some shortest way starts with one of these.
std::vector<CutMove> bestMovesOf(const CutLattice& paper);

/// Whether all of the part lies on paper of its own kind in the whole.
inline bool isPartOf(const CutLattice& part, const CutLattice& whole) {
    return whole.keep.contains(part.keep) && whole.lose.contains(part.lose);
}

/// No fold makes a diagonal edge upright or level, so paper that has both sorts can never be won.
bool mixesSlopes(const Folds& edges);

/// The same for all papers that are the same after turning, mirroring and shifting.
CutLattice plainFormOf(const CutLattice& paper);

} // namespace orime
