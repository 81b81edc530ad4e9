#pragma once

#include <optional>

#include "geometry/colour_sheet.h"

namespace orime {

/// What makes a Colour puzzle easy or hard, and dull or not. Folds are those of the solver's shortest
/// solution.
struct ColourMeasures {
    Folds solution;
    int cells = 0;
    int solutions = 0;     ///< shortest ones, however their column folds and row folds are interleaved
    int unevenFolds = 0;   ///< the flap is smaller than the rest
    int decisiveFolds = 0; ///< even folds that would show other colours if made the other way
    int thinFolds = 0;     ///< uneven folds whose flap is one line
    int returns = 0;       ///< lines of the target that are carried by more than one fold
    int lookalikes = 0;    ///< covered lines that could pass for one that shows, to within a cell
    int nearMisses = 0;    ///< other ways to fold one axis, as short or one longer, that get one cell wrong

    int par() const { return static_cast<int>(solution.size()); }

    /// A model of how hard this is for a person, from 1 to 100.
    int difficulty() const;
};

/// Nothing if the target is out of reach.
std::optional<ColourMeasures> measure(const ColourSheet& sheet, const ColourSheet& target);

/// Whether it is its own mirror image either way, leaving aside an axis one cell long.
bool isMirrorSymmetric(const ColourSheet& sheet);

} // namespace orime
