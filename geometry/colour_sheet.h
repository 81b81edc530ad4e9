#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "geometry/figure/figure.h"
#include "geometry/fold.h"
#include "geometry/symmetry.h"

namespace orime {

inline constexpr int kMaxColourSide = 12;
inline constexpr int kColourCount = 8;

/// Rows from the top, a letter from 'A' to 'H' for each cell.
using ColourRows = std::vector<std::string>;

/// A line of cells, or of whole rows, after a fold behind the first `cut` of them. With a `sense` of 1 those
/// are the flap, and with -1 the rest are. The flap must not be the larger side.
template <typename Line>
Line foldedLine(const Line& line, int cut, int sense) {
    const auto crease = line.begin() + cut;
    if (sense > 0) {
        Line kept(crease, line.end());
        std::reverse_copy(line.begin(), crease, kept.begin());
        return kept;
    }
    Line kept(line.begin(), crease);
    std::copy(crease, line.end(), kept.rbegin());
    return kept;
}

/// A grid of colours after some folds. Only what shows matters, since the dye soaks through. Immutable.
class ColourSheet {
public:
    /// A flat sheet with its bottom left corner at the origin. Letter case and spaces do not matter. Throws
    /// InputError for no cells, ragged rows, an unknown colour or a side over kMaxColourSide.
    explicit ColourSheet(const ColourRows& rows);

    int width() const { return static_cast<int>(rows_.front().size()); }
    int height() const { return static_cast<int>(rows_.size()); }
    int left() const { return left_; }
    int bottom() const { return bottom_; }

    const ColourRows& rows() const { return rows_; }

    /// Counted from the paper's own bottom left corner.
    char at(int column, int row) const { return rows_[rows_.size() - 1 - row][column]; }

    std::optional<Refusal> refusal(Fold fold) const;

    /// The fold must not be refused.
    ColourSheet folded(Fold fold) const;

    /// Throws InputError, naming the first fold that is refused.
    ColourSheet folded(const Folds& folds) const;

    /// A flat sheet of the same colours, turned or mirrored.
    ColourSheet moved(Symmetry symmetry) const;

    bool operator==(const ColourSheet&) const = default;

private:
    ColourRows rows_;
    int left_ = 0;
    int bottom_ = 0;
};

/// A square patch for each cell, where the paper lies.
Figure figureOf(const ColourSheet& sheet);

} // namespace orime
