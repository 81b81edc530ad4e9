#include "generator/modes/tone/picture_looks.h"

#include <algorithm>
#include <array>
#include <vector>

#include "generator/modes/tone/picture_form.h"
#include "generator/modes/tone/picture_likeness.h"
#include "geometry/lattice_outline.h"
#include "geometry/symmetry.h"

namespace orime {
namespace {

constexpr int kLeastToneShare = 8; ///< one part in this many

int lesserToneOf(const TonePicture& picture) {
    return std::min(picture.front.area(), picture.back().area());
}

bool isRectangle(const Looks& looks) {
    return looks.corners == 4 && looks.points == 0;
}

/// Whether the regions all reach from one edge of the outline to the opposite one.
bool runSideBySide(const std::vector<Lattice>& regions, const Reach& outline) {
    return std::ranges::any_of(kDirections, [&](Direction along) {
        return std::ranges::all_of(regions, [&](const Lattice& region) {
            const Reach reach = region.reach();
            return reach.towards(along) == outline.towards(along) &&
                   reach.awayFrom(along) == outline.awayFrom(along);
        });
    });
}

} // namespace

bool PictureLooks::isPlayable() const {
    constexpr int kMostRegions = 7;
    constexpr int kMostTinyEdges = 4;
    constexpr int kMostStripes = 2;
    return outline.isPlayable() && kLeastToneShare * lesserTone >= outline.area && regions <= kMostRegions &&
           specks == 0 && slivers < regions && tinyEdges <= kMostTinyEdges &&
           (!isStriped || regions <= kMostStripes);
}

bool showsBothTones(const TonePicture& picture) {
    return kLeastToneShare * lesserToneOf(picture) >= picture.outline.area();
}

PictureLooks looksOf(const TonePicture& picture) {
    PictureLooks looks;
    looks.outline = looksOf(picture.outline);
    looks.lesserTone = lesserToneOf(picture);
    looks.hasSquareMirror = isOwnImage(picture, Direction::E) || isOwnImage(picture, Direction::N);
    looks.hasDiagonalMirror = isOwnImage(picture, Direction::NE) || isOwnImage(picture, Direction::NW);

    std::vector<Lattice> regions = piecesOf(picture.front);
    const std::vector<Lattice> backs = piecesOf(picture.back());
    regions.insert(regions.end(), backs.begin(), backs.end());
    looks.isStriped = runSideBySide(regions, picture.outline.reach());
    for (const Lattice& region : regions) {
        const Looks part = looksOf(region);
        looks.regions += 1;
        looks.specks += static_cast<int>(part.area < kTrianglesInCell);
        looks.slivers += static_cast<int>(part.isSliver);
        looks.corners += part.corners;
        looks.tinyEdges += part.tinyEdges;
        looks.isStriped = looks.isStriped && isRectangle(part);
    }
    return looks;
}

int appealOf(const PictureLooks& looks) {
    constexpr int kForSquareMirror = 40;
    constexpr int kForDiagonalMirror = 22;
    constexpr std::array kByRegions{0, 0, 6, 18, 22, 22, 16, 10};
    constexpr int kForEvenTones = 15; ///< in full when the lesser has a third
    constexpr int kPerNotch = 6;
    constexpr int kMostNotches = 2;
    constexpr int kForSize = 16; ///< in full at half the sheet
    const Looks& outline = looks.outline;
    const int diagonal = looks.hasDiagonalMirror ? kForDiagonalMirror : 0;
    const int merits = (looks.hasSquareMirror ? kForSquareMirror : diagonal) +
                       (looks.regions < std::ssize(kByRegions) ? kByRegions.at(looks.regions) : 0) +
                       std::min(kForEvenTones, 3 * kForEvenTones * looks.lesserTone / outline.area) +
                       kPerNotch * std::min(outline.notches, kMostNotches) +
                       std::min(kForSize, 2 * kForSize * outline.area / kSquareTriangles);

    constexpr int kPerSliver = 3;
    constexpr int kPerTinyEdge = 6;
    constexpr int kMostCorners = 24;
    constexpr int kForStripes = 40;
    constexpr int kForDiagonalStrip = 20;
    constexpr int kPercentOffSheetPerPoint = 5;
    const int faults = kPerSliver * looks.slivers + kPerTinyEdge * looks.tinyEdges +
                       std::max(0, looks.corners - kMostCorners) + (looks.isStriped ? kForStripes : 0) +
                       (outline.isStrip ? kForDiagonalStrip : 0) +
                       (100 - outline.onSheet) / kPercentOffSheetPerPoint;
    return merits - faults;
}

Folds standingUpright(const Folds& folds) {
    const TonePicture picture = pictureAfter(folds);
    const bool liesOnItsSide = isOwnImage(picture, Direction::N) && !isOwnImage(picture, Direction::E);
    return Symmetry{.swapsAxes = liesOnItsSide}.apply(folds);
}

} // namespace orime
