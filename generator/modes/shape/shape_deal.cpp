#include "generator/modes/shape/shape_deal.h"

#include <functional>
#include <map>
#include <vector>

#include "generator/modes/shape/catalogue.h"
#include "generator/modes/shape/challenge.h"
#include "generator/modes/shape/fresh_shapes.h"
#include "generator/modes/shape/sampling.h"
#include "generator/modes/shape/shape_goal.h"
#include "geometry/sheet.h"

// Looks are cheap to judge and par is dear to prove. So many random targets are ranked by looks, and only
// the first few that prove to have the par asked for are compared in full. Every score is a whole number.
namespace orime {
namespace {

constexpr int kSamples = 1200;

/// Counting the ways to a target of par 6 takes a tenth of a second, so fewer of those are compared.
constexpr int finalistsAt(int par) {
    return par < 6 ? 8 : 2;
}

/// Up to this much chance is added to a score, so that the same few shapes do not always win.
constexpr int kLuck = 20;

/// By score, best first; equals stay in the order in which they came.
using Ranking = std::multimap<int, Folds, std::greater<>>;

std::vector<Folds> unusedOfCatalogue(const DealRequest& request, Random& random) {
    std::vector<Folds> sequences;
    for (const auto& [likeness, folds] : catalogueOf(request.par, request.sheet)) {
        if (!request.avoid.contains(likeness)) {
            sequences.push_back(random.pick(request.sheet.symmetries()).apply(folds));
        }
    }
    return sequences;
}

/// The playable ones, best first.
Ranking rankByLooks(const std::vector<Folds>& sequences, const DealRequest& request, Random& random) {
    Ranking ranked;
    for (const Folds& folds : sequences) {
        const Looks looks = looksOf(request.sheet.folded(folds), request.sheet);
        if (looks.isPlayable()) {
            const int ease = request.gentle ? -2 * depthOf(challengeOf(folds, 1, request.sheet)) : 0;
            ranked.emplace(appealOf(looks) + ease + random.below(kLuck), folds);
        }
    }
    return ranked;
}

std::optional<Folds> bestOf(const std::vector<Folds>& sequences, const DealRequest& request, Random& random,
                            const std::stop_token& stop) {
    Ranking finalists;
    for (const auto& [score, folds] : rankByLooks(sequences, request, random)) {
        if (std::ssize(finalists) == finalistsAt(request.par) || stop.stop_requested()) {
            break;
        }
        if (request.avoid.contains(shapeLikenessOf(request.sheet.folded(folds), request.sheet))) {
            continue;
        }
        if (const auto challenge = challengeIfShortest(folds, stop, request.sheet)) {
            const int depth = depthOf(*challenge);
            finalists.emplace(score + (request.gentle ? -depth : depth / 2), challenge->solution);
        }
    }
    return finalists.empty() ? std::nullopt : std::optional(finalists.begin()->second);
}

} // namespace

std::optional<Puzzle> dealShape(const DealRequest& request, Random& random, const std::stop_token& stop) {
    std::optional<Folds> folds = request.fresh ? drawFreshShape(request, random, stop) : std::nullopt;
    while (!folds && !stop.stop_requested()) {
        folds = bestOf(sampleSequences(request.par, kSamples, random, request.sheet), request, random, stop);
        if (folds || request.par > kMaxCataloguedPar || stop.stop_requested()) {
            continue;
        }
        // Easy shapes are scarce. When chance finds no unused one, the catalogue knows whether any is left.
        folds = bestOf(unusedOfCatalogue(request, random), request, random, stop);
        if (!folds) {
            return dealShape(
                {.mode = request.mode, .par = request.par, .gentle = request.gentle, .sheet = request.sheet},
                random, stop);
        }
    }
    if (stop.stop_requested()) {
        return std::nullopt;
    }
    return Puzzle{shapeGoalOf(*folds, request.sheet), folds, request.par, {}};
}

} // namespace orime
