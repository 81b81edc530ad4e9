#pragma once

#include "generator/search/looks.h"
#include "geometry/tone_lattice.h"

namespace orime {

/// What the eye sees in a two-tone target. A region is a patch of one tone that hangs together.
struct PictureLooks {
    Looks outline;
    int lesserTone = 0; ///< the area of the tone that shows less, in triangles
    int regions = 0;
    int specks = 0;               ///< regions smaller than a cell
    int slivers = 0;              ///< regions that are on average no wider than a cell
    int corners = 0;              ///< of all the regions
    int tinyEdges = 0;            ///< of all the regions: half a cell's diagonal, and easily missed
    bool hasSquareMirror = false; ///< it is its own image in an upright or a level mirror
    bool hasDiagonalMirror = false;
    bool isStriped = false; ///< a rectangle, in plain bands from edge to edge

    bool isSymmetric() const { return hasSquareMirror || hasDiagonalMirror; }

    /// Whether it may be dealt at all.
    bool isPlayable() const;
};

/// Whether each tone has an eighth of the picture or more. This is far quicker to tell than its looks.
bool showsBothTones(const TonePicture& picture);

PictureLooks looksOf(const TonePicture& picture);

/// How much a player may want to make this picture: about 0 for a dull one, and 100 for the best.
int appealOf(const PictureLooks& looks);

/// The folds, turned if need be so that a picture with a level mirror has an upright one, as things do.
Folds standingUpright(const Folds& folds);

} // namespace orime
