#include "geometry/sheet.h"

#include <algorithm>
#include <iterator>
#include <set>
#include <string>
#include <utility>

#include <boost/algorithm/string/predicate.hpp>
#include <boost/algorithm/string/trim.hpp>

#include "geometry/input_error.h"
#include "geometry/lattice_outline.h"
#include "geometry/notation.h"

namespace orime {
namespace {

Polygon boxBetween(Vertex least, Vertex most) {
    return {least, {most.x, least.y}, most, {least.x, most.y}};
}

/// In eighths.
Lattice rectangle(int left, int bottom, int right, int top) {
    return latticeInside({boxBetween({kVertexScale * left, kVertexScale * bottom},
                                     {kVertexScale * right, kVertexScale * top})});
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

std::vector<Symmetry> symmetriesOf(const Lattice& region) {
    std::vector<Symmetry> symmetries;
    for (const Symmetry symmetry : kSymmetries) {
        Lattice moved = symmetry.mirrorsX ? region.flipped(Direction::E) : region;
        moved = symmetry.mirrorsY ? moved.flipped(Direction::N) : moved;
        moved = symmetry.swapsAxes ? moved.flipped(Direction::NW) : moved;
        if (moved == region) {
            symmetries.push_back(symmetry);
        }
    }
    return symmetries;
}

struct SheetForm {
    std::string_view name;
    Lattice region;
    std::vector<Polygon> panels = panelsOf(region);
    std::vector<Symmetry> symmetries = symmetriesOf(region);
};

const SheetForm& formOf(Sheet sheet) {
    static const Lattice square = rectangle(0, 0, kSquareSize, kSquareSize);
    static const std::array<SheetForm, kSheets.size()> forms{{
        {"square", square},
        {"ribbon", rectangle(-4, 3, 12, 5)},
        {"corner", square - rectangle(3, 3, 8, 8)},
        {"cross", rectangle(0, 3, 8, 5) | rectangle(3, 0, 5, 8)},
        {"frame", square - rectangle(2, 2, 6, 6)},
    }};
    return forms[sheet.number()];
}

} // namespace

std::string_view Sheet::name() const {
    return formOf(*this).name;
}

const Lattice& Sheet::region() const {
    return formOf(*this).region;
}

const std::vector<Polygon>& Sheet::panels() const {
    return formOf(*this).panels;
}

const std::vector<Symmetry>& Sheet::symmetries() const {
    return formOf(*this).symmetries;
}

Lattice Sheet::folded(const Folds& folds) const {
    Lattice paper = region();
    for (std::size_t i = 0; i < folds.size(); ++i) {
        if (const auto refusal = paper.reach().refusal(folds[i])) {
            throw refusalError(i, folds[i], *refusal);
        }
        paper = paper.folded(folds[i]);
    }
    return paper;
}

Sheet parseSheet(std::string_view text) {
    const std::string name = boost::trim_copy(std::string(text), std::locale::classic());
    std::string others;
    for (const Sheet sheet : kSheets) {
        if (boost::iequals(name, sheet.name(), std::locale::classic())) {
            return sheet;
        }
        if (sheet != kSheets.back()) {
            others += (others.empty() ? "" : ", ") + std::string(sheet.name());
        }
    }
    throw InputError(ErrorText::tr("unknown sheet: it must be %1 or %2")
                         .arg(others)
                         .arg(std::string(kSheets.back().name())));
}

} // namespace orime
