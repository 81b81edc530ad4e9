#pragma once

#include <array>
#include <utility>
#include <vector>

#include "geometry/sheet.h"

// Which way folded paper faces, wherever it lies.
namespace orime {

/// Whether it is its own image in some mirror that lies across that direction.
bool isSymmetricAcross(const Lattice& paper, Direction direction);

/// The directions that the four mirrors lie across, and the symmetry that each is.
inline constexpr std::array<std::pair<Direction, Symmetry>, 4> kMirrors{{
    {Direction::E, {.mirrorsX = true}},
    {Direction::N, {.mirrorsY = true}},
    {Direction::NW, {.swapsAxes = true}},
    {Direction::NE, {.mirrorsX = true, .mirrorsY = true, .swapsAxes = true}},
}};

/// As many folds to the same shape, for each way that it can face. A sheet such as the corner cannot be
/// turned, but the two sides of a crease give mirror images.
std::vector<Folds> waysToEachFacing(Sheet sheet, const Folds& folds);

} // namespace orime
