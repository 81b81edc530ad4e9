#pragma once

#include <optional>

#include "geometry/colour_sheet.h"

// The check and the yardstick for the Colour solver: it tries every fold in every order, and knows nothing of
// axes.
namespace orime::test {

inline bool foldsTo(const ColourSheet& paper, const ColourSheet& target, int folds) {
    if (folds == 0 || paper.width() < target.width() || paper.height() < target.height()) {
        return paper.rows() == target.rows();
    }
    for (const Direction direction : {Direction::E, Direction::W, Direction::N, Direction::S}) {
        for (Fold fold{direction, 1}; fold.crease < kMaxColourSide; ++fold.crease) {
            if (!paper.refusal(fold) && foldsTo(paper.folded(fold), target, folds - 1)) {
                return true;
            }
        }
    }
    return false;
}

inline std::optional<int> plainColourPar(const ColourSheet& paper, const ColourSheet& target) {
    // Every fold loses a line.
    for (int folds = 0; folds <= paper.width() - target.width() + paper.height() - target.height(); ++folds) {
        if (foldsTo(paper, target, folds)) {
            return folds;
        }
    }
    return std::nullopt;
}

} // namespace orime::test
