#include "geometry/sheet.h"

#include <algorithm>
#include <iterator>
#include <set>
#include <stdexcept>
#include <utility>

#include "geometry/lattice_outline.h"
#include "geometry/notation.h"

namespace orime {
namespace {

Polygon boxBetween(Vertex least, Vertex most) {
    return {least, {most.x, least.y}, most, {least.x, most.y}};
}

Lattice regionOf(const std::vector<Sheet::Rectangle>& rectangles) {
    Lattice region;
    for (const auto [left, bottom, right, top] : rectangles) {
        if (left >= right || bottom >= top || std::min(left, bottom) < kBoardMin ||
            std::max(right, top) > kBoardMax) {
            throw std::invalid_argument("each rectangle of a sheet needs an area, and must lie on the board");
        }
        region = region | latticeInside({boxBetween({kVertexScale * left, kVertexScale * bottom},
                                                    {kVertexScale * right, kVertexScale * top})});
    }
    if (!isOnePiece(region) || region.area() > kSquareTriangles) {
        throw std::invalid_argument("a sheet is one piece, with no more area than the square");
    }
    return region;
}

/// Cuts right across at every corner, so that no panel has a corner in the middle of another's edge.
std::vector<Polygon> panelsOf(const Lattice& region) {
    std::set<int> xs;
    std::set<int> ys;
    for (const Polygon& ring : ringsOf(region)) {
        for (const Vertex corner : ring) {
            xs.insert(corner.x);
            ys.insert(corner.y);
        }
    }
    std::vector<Polygon> panels;
    for (auto y = ys.begin(); std::next(y) != ys.end(); ++y) {
        for (auto x = xs.begin(); std::next(x) != xs.end(); ++x) {
            Polygon panel = boxBetween({*x, *y}, {*std::next(x), *std::next(y)});
            if (region.overlaps(latticeInside({panel}))) {
                panels.push_back(std::move(panel));
            }
        }
    }
    return panels;
}

} // namespace

Sheet::Sheet(const std::vector<Rectangle>& rectangles)
    : region_(regionOf(rectangles)), panels_(panelsOf(region_)) {}

const Sheet& Sheet::square() {
    static const Sheet sheet({Rectangle{0, 0, kSquareSize, kSquareSize}});
    return sheet;
}

Lattice Sheet::folded(const Folds& folds) const {
    Lattice paper = region_;
    for (std::size_t i = 0; i < folds.size(); ++i) {
        if (const auto refusal = paper.reach().refusal(folds[i])) {
            throw refusalError(i, folds[i], *refusal);
        }
        paper = paper.folded(folds[i]);
    }
    return paper;
}

} // namespace orime
