#pragma once

#include "geometry/cut_lattice.h"
#include "geometry/figure/figure.h"
#include "geometry/lattice.h"
#include "geometry/tone_lattice.h"

// What is seen of a figure from above.
namespace orime {

/// The figure without the layers that others hide wholly. A two-tone target stays whole.
Figure visiblePart(const Figure& figure);

/// Layers as the one silhouette that they make. Cells of colour, and a two-tone target, stay as they are.
Figure flattened(const Figure& figure);

/// The part of the board that all its patches cover. Their edges must follow the guide.
Lattice regionUnder(const Figure& figure);

/// A silhouette for each piece of the region, of which there may be none.
Figure silhouettesOf(const Lattice& region, Ink ink = Ink::Target);

/// What lies of each layer within the region. Such parts need not be convex, so they are for drawing alone.
Figure partWithin(const Figure& layers, const Lattice& region);

/// The part of a layer that is to be cut away, in Ink::Scrap.
Figure scrapOf(const Patch& layer, const Figure& paper);

/// The two kinds of paper in a figure that has a scrap.
CutLattice cutLatticeOf(const Figure& paper);

/// A figure that has a scrap, as silhouettes in Ink::Front and Ink::Scrap. Any other stays as it is.
Figure inKinds(const Figure& figure);

/// What layers, or a two-tone target, show from above. Their edges must follow the guide.
TonePicture pictureOf(const Figure& figure);

/// As a two-tone target is drawn. The outline must be of one piece.
Figure figureOf(const TonePicture& picture);

} // namespace orime
