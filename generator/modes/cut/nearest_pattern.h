#pragma once

#include <optional>
#include <stop_token>

#include "generator/puzzle/puzzle.h"
#include "geometry/lattice.h"

namespace orime {

/// A puzzle whose pattern differs from that part of the square in as few triangles as the search can find,
/// with a shortest solution. Nothing if it was stopped.
std::optional<Puzzle> nearestCutPuzzle(const Lattice& wanted, const std::stop_token& stop = {});

} // namespace orime
