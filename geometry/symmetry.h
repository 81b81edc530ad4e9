#pragma once

#include <algorithm>
#include <array>

#include "geometry/fold.h"

namespace orime {

/// One of the square's eight symmetries. It takes a sheet on [0, w] × [0, h] to one that again has its corner
/// at the origin: first any mirrors, each within the sheet, then any exchange of x with y.
struct Symmetry {
    bool mirrorsX = false;  ///< x becomes w - x
    bool mirrorsY = false;  ///< y becomes h - y
    bool swapsAxes = false; ///< the sheet becomes h × w

    /// A mirror image, rather than a turn.
    constexpr bool isMirror() const { return (mirrorsX != mirrorsY) != swapsAxes; }

    /// A Step, a Vertex or a Point, about the origin.
    template <typename Vector>
    constexpr Vector turn(Vector vector) const {
        const auto x = mirrorsX ? -vector.x : vector.x;
        const auto y = mirrorsY ? -vector.y : vector.y;
        return swapsAxes ? Vector{y, x} : Vector{x, y};
    }

    /// The fold that does to the moved sheet what this one does to a sheet of that size.
    constexpr Fold apply(Fold fold, int width = kSquareSize, int height = kSquareSize) const {
        const Step step = stepOf(fold.direction);
        const Step moved = turn(step);
        const Direction direction = *std::ranges::find_if(kDirections, [moved](Direction candidate) {
            return stepOf(candidate).x == moved.x && stepOf(candidate).y == moved.y;
        });
        const int offset = fold.offset() - (mirrorsX ? step.x * width : 0) - (mirrorsY ? step.y * height : 0);
        return {direction, senseOf(direction) * offset, fold.side};
    }

    Folds apply(Folds folds, int width = kSquareSize, int height = kSquareSize) const {
        for (Fold& fold : folds) {
            fold = apply(fold, width, height);
        }
        return folds;
    }

    bool operator==(const Symmetry&) const = default;
};

/// The first changes nothing. The calendar's repeats depend on this order.
inline constexpr std::array<Symmetry, 8> kSymmetries{{
    {false, false, false},
    {true, false, false},
    {false, true, false},
    {true, true, false},
    {false, false, true},
    {true, false, true},
    {false, true, true},
    {true, true, true},
}};

} // namespace orime
