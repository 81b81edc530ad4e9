#include "generator/find/centred.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <utility>

namespace orime {
namespace {

/// The mean x of the triangles' centroids.
double meanXOf(const Lattice& region, int area) {
    constexpr std::uint64_t kEachCell = 0x1111111111111111U;
    constexpr std::uint64_t kEachOtherCell = 0x0f0f0f0f0f0f0f0fU;
    constexpr std::uint64_t kEachByte = 0x0101010101010101U;

    // In sixths of a cell from the board's left edge, for a triangle in the first column.
    constexpr std::array<int, 4> kSixths{1, 3, 3, 5};
    std::array<std::uint64_t, 4> counts{}; // of each side's triangles, in four bits for each column
    for (const std::uint64_t row : region.rows()) {
        for (int side = 0; side < 4; ++side) {
            counts[side] += (row >> side) & kEachCell;
        }
    }
    int sixths = 0;
    std::uint64_t even = 0;
    std::uint64_t odd = 0;
    for (int side = 0; side < 4; ++side) {
        const std::uint64_t evenOfSide = counts[side] & kEachOtherCell;
        const std::uint64_t oddOfSide = (counts[side] >> 4) & kEachOtherCell;
        sixths += kSixths[side] * static_cast<int>(((evenOfSide + oddOfSide) * kEachByte) >> 56);
        even += evenOfSide;
        odd += oddOfSide;
    }
    for (int column = 0; column < kBoardSize; column += 2, even >>= 8, odd >>= 8) {
        sixths +=
            6 * (column * static_cast<int>(even & 0xffU) + (column + 1) * static_cast<int>(odd & 0xffU));
    }
    return kBoardMin + sixths / (6.0 * area);
}

Point meanOf(const Lattice& region, int area) {
    return {meanXOf(region, area), meanXOf(region.flipped(Direction::NW), area)};
}

} // namespace

Centred::Centred(const Lattice& paper) : area(paper.area()) {
    const Point adrift = meanOf(paper, area) - kBoardCentre;
    const Step cells{-static_cast<int>(std::lround(adrift.x)), -static_cast<int>(std::lround(adrift.y))};
    region = paper.shifted(cells.x, cells.y);
    offset = {adrift.x + cells.x, adrift.y + cells.y};
    if (offset.x < 0) {
        region = region.flipped(Direction::E);
        offset.x = -offset.x;
    }
    if (offset.y < 0) {
        region = region.flipped(Direction::N);
        offset.y = -offset.y;
    }
    if (offset.x < offset.y) {
        region = region.flipped(Direction::NW);
        std::swap(offset.x, offset.y);
    }
}

Point centroidOf(const Lattice& region) {
    return meanOf(region, region.area());
}

} // namespace orime
