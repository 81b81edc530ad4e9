#include "generator/modes/shape/catalogue.h"

#include <algorithm>
#include <array>
#include <mutex>

#include "generator/search/frontier.h"
#include "generator/search/likeness.h"
#include "generator/search/solver.h"
#include "geometry/lattice_outline.h"
#include "geometry/sheet.h"

namespace orime {
namespace {

/// True for at least one of a region's eight images about the board's centre, and for few of them.
bool isLeastImage(const Lattice& region) {
    return std::ranges::all_of(
        std::array{Direction::E, Direction::NE, Direction::N, Direction::NW},
        [&](Direction mirror) { return region.rows() <= region.flipped(mirror).rows(); });
}

int areaOnSheet(const Lattice& region) {
    return (region & Sheet::square().region()).area();
}

std::map<std::string, Folds> makeCatalogue(int par) {
    std::map<std::string, Folds> catalogue;
    forEachTarget(par, [&](const Lattice& target, const Folds& shortest) {
        Folds& known = catalogue[likenessOf(outlineOf(target))];
        if (known.empty() || areaOnSheet(target) > areaOnSheet(Sheet::square().folded(known))) {
            known = shortest;
        }
    });
    return catalogue;
}

} // namespace

void forEachTarget(int par, const std::function<void(const Lattice&, const Folds&)>& visit) {
    Watch watch({});
    Frontier frontier(Sheet::square().region(), 0, kSearchCapacity);
    for (int folds = 0; folds < par; ++folds) {
        frontier.grow(watch, [](const Frontier::Node&, bool) { return true; });
    }
    for (const Frontier::Node& node : frontier.rim()) {
        if (isLeastImage(node.paper)) {
            visit(node.paper, frontier.wayTo(node));
        }
    }
}

const std::map<std::string, Folds>& catalogueOf(int par) {
    static std::array<std::once_flag, kMaxCataloguedPar> made;
    static std::array<std::map<std::string, Folds>, kMaxCataloguedPar> catalogues;
    std::call_once(made.at(par - 1), [par] { catalogues[par - 1] = makeCatalogue(par); });
    return catalogues[par - 1];
}

} // namespace orime
