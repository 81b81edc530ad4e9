#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "geometry/lattice.h"
#include "geometry/symmetry.h"
#include "geometry/vertex.h"

namespace orime {

/// The flat paper from which folding on the guide starts, where it lies on the board. It is one of kSheets.
class Sheet {
public:
    /// The square.
    constexpr Sheet() = default;

    static constexpr Sheet square() { return {}; }
    static constexpr Sheet ribbon() { return Sheet(1); }
    static constexpr Sheet corner() { return Sheet(2); }
    static constexpr Sheet cross() { return Sheet(3); }
    static constexpr Sheet frame() { return Sheet(4); }

    /// Its place in kSheets, which share codes hold.
    constexpr int number() const { return number_; }

    constexpr bool isSquare() const { return number_ == 0; }

    /// As files and flags have it, such as "ribbon".
    std::string_view name() const;

    const Lattice& region() const;

    /// The sheet in convex parts, each anticlockwise. Neighbours share a whole edge, which is a seam and no
    /// crease.
    const std::vector<Polygon>& panels() const;

    /// Those of kSymmetries that leave it where it is, in their order.
    const std::vector<Symmetry>& symmetries() const;

    /// The silhouette after those folds. Throws InputError, naming the first that is refused.
    Lattice folded(const Folds& folds) const;

    auto operator<=>(const Sheet&) const = default;

private:
    constexpr explicit Sheet(std::uint8_t number) : number_(number) {}

    std::uint8_t number_ = 0;
};

inline constexpr std::array kSheets{Sheet::square(), Sheet::ribbon(), Sheet::corner(), Sheet::cross(),
                                    Sheet::frame()};

/// Takes a sheet's name in any letter case. Throws InputError.
Sheet parseSheet(std::string_view text);

} // namespace orime
