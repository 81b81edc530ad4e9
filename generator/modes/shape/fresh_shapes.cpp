#include "generator/modes/shape/fresh_shapes.h"

#include <algorithm>
#include <map>
#include <string>
#include <vector>

#include "generator/modes/shape/catalogue.h"
#include "generator/modes/shape/challenge.h"
#include "generator/modes/shape/sampling.h"
#include "generator/modes/shape/shape_goal.h"
#include "geometry/sheet.h"

// Nothing is compared, so a deal costs little more than one proof of par, and up to par 3 not even that.
namespace orime {
namespace {

/// Up to this par the good shapes are few, and listing them takes a moment. Past it, it takes seconds.
constexpr int kMaxListedPar = 3;

/// After this many good targets that were to be avoided, chance is unlikely to find another soon.
constexpr int kMostAvoidedDraws = 2000;

/// By likeness, a shortest solution for each place in which the shape is good and has the par.
using GoodShapes = std::map<std::string, std::vector<Folds>>;

GoodShapes listGoodShapes(int par, Sheet sheet) {
    GoodShapes shapes;
    const auto enter = [&](const Lattice& target, const Folds& shortest) {
        if (isGoodTarget(looksOf(target, sheet))) {
            shapes[shapeLikenessOf(target, sheet)].push_back(shortest);
        }
    };
    forEachTarget(par, enter, sheet);
    return shapes;
}

/// Each shape is as likely as the next, however many ways and places it has.
Folds drawFromList(const DealRequest& request, Random& random) {
    static ByParAndSheet<GoodShapes> goodShapes;
    std::vector<const std::vector<Folds>*> unused;
    std::vector<const std::vector<Folds>*> avoided;
    for (const auto& [likeness, places] : goodShapes.get(request.par, request.sheet, listGoodShapes)) {
        (request.avoid.contains(likeness) ? avoided : unused).push_back(&places);
    }
    const Folds folds = random.pick(*random.pick(unused.empty() ? avoided : unused));
    return random.pick(request.sheet.symmetries()).apply(folds);
}

/// A random sequence of that length that makes a good target, though a shorter one may make it too.
Folds drawGoodSequence(int length, Sheet sheet, Random& random) {
    // Far more sequences lead to a plain outline than to an intricate one, and most of those have a shorter
    // way. So each corner that is lacking halves a target's chance.
    const int ampleCorners = length + 4;
    for (;;) {
        for (const Folds& folds : sampleSequences(length, 1, random, sheet)) {
            const Looks looks = looksOf(sheet.folded(folds), sheet);
            if (isGoodTarget(looks) && random.below(1 << std::max(0, ampleCorners - looks.corners)) == 0) {
                return folds;
            }
        }
    }
}

} // namespace

bool isGoodTarget(const Looks& looks) {
    constexpr int kLeastOnSheet = 50;
    return looks.isPlayable() && looks.tinyEdges == 0 && looks.onSheet >= kLeastOnSheet;
}

std::optional<Folds> drawFreshShape(const DealRequest& request, Random& random, const std::stop_token& stop) {
    for (int avoided = 0; !stop.stop_requested();) {
        const bool isScarce = avoided >= kMostAvoidedDraws;
        if (request.par <= (isScarce ? kMaxCataloguedPar : kMaxListedPar)) {
            return drawFromList(request, random);
        }
        const Folds folds = drawGoodSequence(request.par, request.sheet, random);
        const Lattice target = request.sheet.folded(folds);
        if (!isScarce && request.avoid.contains(shapeLikenessOf(target, request.sheet))) {
            ++avoided;
            continue;
        }
        if (provesShortest(folds, stop, request.sheet)) {
            return folds;
        }
    }
    return std::nullopt;
}

} // namespace orime
