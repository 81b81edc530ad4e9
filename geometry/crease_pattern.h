#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "geometry/paper.h"

namespace orime {

/// Folded paper opened out again, as a plane graph. Edges meet only at their ends, and each is listed once.
struct CreasePattern {
    /// As seen from the sheet's front. A seam joins two panels of the sheet, and lies flat.
    enum class Kind : std::uint8_t { Border, Mountain, Valley, Seam, Cut };

    struct Corner {
        Vertex onSheet;
        Vertex folded;
    };

    struct Line {
        int from = 0;
        int to = 0;
        Kind kind = Kind::Border;
    };

    struct Face {
        std::vector<int> corners; ///< anticlockwise on the sheet
        std::vector<int> lines;   ///< each from the corner at the same index to the next
        bool isTurnedOver = false;
    };

    /// Two faces that share some area when folded.
    struct Overlap {
        int upper = 0;
        int lower = 0;
    };

    std::vector<Corner> corners;
    std::vector<Line> lines;
    std::vector<Face> faces; ///< one for each layer, or two where it is cut, from the bottom up
    std::vector<Overlap> overlaps;
};

/// With a cut through all layers, if one is given.
CreasePattern creasePatternOf(const Paper& folded, std::optional<Fold> cut = {});

} // namespace orime
