#include "generator/search/bounds.h"

#include <algorithm>
#include <cmath>

namespace orime {
namespace {

int extentOf(const Reach& reach, Direction direction) {
    return reach.towards(direction) - reach.awayFrom(direction);
}

} // namespace

int spanOf(const Reach& reach, Direction direction) {
    return std::max(extentOf(reach, direction), extentOf(reach, turned(direction, 2)));
}

std::optional<Reason> whyOutOfBounds(const Lattice& paper, const Lattice& target, int folds) {
    using enum Reason::Kind;
    if (paper != target && paper.area() <= target.area()) {
        return Reason{.kind = TooLittlePaper, .foldsLeft = folds, .evidence = {.target = target - paper}};
    }
    const Reach wanted = target.reach();
    for (const Direction direction : {Direction::E, Direction::N, Direction::NE, Direction::SE}) {
        if (extentOf(wanted, direction) > spanOf(paper.reach(), direction)) {
            const Folds ends{foldAt(direction, wanted.awayFrom(direction)),
                             foldAt(direction, wanted.towards(direction))};
            return Reason{.kind = OutOfReach,
                          .foldsLeft = folds,
                          .evidence = {.target = target - paper, .lines = ends}};
        }
    }
    if (paper.area() > std::ldexp(target.area(), folds)) {
        return Reason{.kind = TooMuchPaper, .foldsLeft = folds, .evidence = {.paper = paper - target}};
    }
    return std::nullopt;
}

} // namespace orime
