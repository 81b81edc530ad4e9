#include "generator/modes/shape/catalogue.h"

#include <algorithm>
#include <vector>

#include "generator/modes/shape/shape_goal.h"
#include "generator/search/frontier.h"
#include "generator/search/solver.h"

namespace orime {
namespace {

/// The mirrors through the board's centre that leave the sheet where it is.
std::vector<Direction> mirrorsOf(Sheet sheet) {
    std::vector<Direction> mirrors{Direction::E, Direction::NE, Direction::N, Direction::NW};
    std::erase_if(mirrors,
                  [&](Direction mirror) { return sheet.region().flipped(mirror) != sheet.region(); });
    return mirrors;
}

/// True for at least one of a region's images in those mirrors, and for few of them.
bool isLeastImage(const Lattice& region, const std::vector<Direction>& mirrors) {
    return std::ranges::all_of(
        mirrors, [&](Direction mirror) { return region.rows() <= region.flipped(mirror).rows(); });
}

int areaOnSquare(const Lattice& region) {
    return (region & Sheet::square().region()).area();
}

std::map<std::string, Folds> makeCatalogue(int par, Sheet sheet) {
    std::map<std::string, Folds> catalogue;
    const auto enter = [&](const Lattice& target, const Folds& shortest) {
        Folds& known = catalogue[shapeLikenessOf(target, sheet)];
        if (known.empty() || areaOnSquare(target) > areaOnSquare(sheet.folded(known))) {
            known = shortest;
        }
    };
    forEachTarget(par, enter, sheet);
    return catalogue;
}

} // namespace

void forEachTarget(int par, const std::function<void(const Lattice&, const Folds&)>& visit, Sheet sheet) {
    const std::vector<Direction> mirrors = mirrorsOf(sheet);
    Watch watch({});
    Frontier frontier(sheet.region(), 0, kSearchCapacity);
    for (int folds = 0; folds < par; ++folds) {
        frontier.grow(watch, [](const Frontier::Node&, bool) { return true; });
    }
    for (const Frontier::Node& node : frontier.rim()) {
        if (isLeastImage(node.paper, mirrors)) {
            visit(node.paper, frontier.wayTo(node));
        }
    }
}

const std::map<std::string, Folds>& catalogueOf(int par, Sheet sheet) {
    static ByParAndSheet<std::map<std::string, Folds>> catalogues;
    return catalogues.get(par, sheet, makeCatalogue);
}

} // namespace orime
