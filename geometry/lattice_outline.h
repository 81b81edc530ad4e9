#pragma once

#include <array>
#include <vector>

#include "geometry/lattice.h"
#include "geometry/silhouette.h"

// Between the lattice's bits and polygons.
namespace orime {

/// Anticlockwise, ending with the centre of its cell.
std::array<Vertex, 3> cornersOf(int triangle);

/// The triangles outside the region that share an edge with it.
Lattice surroundingsOf(const Lattice& region);

/// Whether its triangles all hang together by their edges, as paper does. It must not be empty.
bool isOnePiece(const Lattice& region);

/// The parts that hang together by their edges.
std::vector<Lattice> piecesOf(const Lattice& region);

/// The region must be of one piece.
Silhouette outlineOf(const Lattice& region);

/// The outline of each piece, in the order of their lowest triangles.
std::vector<Silhouette> outlinesOf(const Lattice& region);

/// The rings of all those outlines. Filled even-odd, they make the region.
std::vector<Polygon> ringsOf(const Lattice& region);

/// The triangles whose middles lie inside the rings, filled even-odd.
Lattice latticeInside(const std::vector<Polygon>& rings);

} // namespace orime
