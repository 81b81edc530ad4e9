#include "generator/modes/colour/route.h"

#include <array>
#include <map>
#include <numeric>

#include "geometry/colour_sheet.h"

namespace orime {
namespace {

using RoutesBySize = std::array<std::vector<Route>, kMaxColourSide + 1>;

/// Where the paper starts: at the last crease whose flap came from that side.
int startOf(const Route& route) {
    int start = 0;
    for (const Fold fold : route.folds) {
        start = fold.direction == Direction::E ? fold.crease : start;
    }
    return start;
}

std::vector<Route> oneFoldOn(const Route& route) {
    const int size = static_cast<int>(route.lines.size());
    const int start = startOf(route);
    std::vector<Route> next;
    for (int flap = 1; 2 * flap <= size; ++flap) {
        for (const Direction direction : {Direction::W, Direction::E}) {
            const int cut = direction == Direction::E ? flap : size - flap;
            next.push_back({foldedLine(route.lines, cut, senseOf(direction)), route.folds, route.ways});
            next.back().folds.push_back({direction, start + cut});
        }
    }
    return next;
}

/// Breadth first, so that each route is first met by a shortest way.
RoutesBySize explore(int length) {
    std::vector<Route> found(1);
    found.front().lines.resize(length);
    std::iota(found.front().lines.begin(), found.front().lines.end(), std::uint8_t{0});

    std::map<std::vector<std::uint8_t>, std::size_t> places;
    for (std::size_t i = 0; i < found.size(); ++i) {
        for (Route& next : oneFoldOn(found[i])) {
            const auto [place, isNew] = places.try_emplace(next.lines, found.size());
            if (isNew) {
                found.push_back(std::move(next));
            } else if (Route& known = found[place->second]; known.cost() == next.cost()) {
                known.ways += next.ways;
            }
        }
    }
    RoutesBySize routes;
    for (Route& route : found) {
        routes.at(route.lines.size()).push_back(std::move(route));
    }
    return routes;
}

} // namespace

const std::vector<Route>& routesOf(int length, int size) {
    static const auto byLength = [] {
        std::array<RoutesBySize, kMaxColourSide + 1> all;
        for (int each = 1; each <= kMaxColourSide; ++each) {
            all.at(each) = explore(each);
        }
        return all;
    }();
    return byLength.at(length).at(size);
}

} // namespace orime
