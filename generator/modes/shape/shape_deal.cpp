#include "generator/modes/shape/shape_deal.h"

#include <algorithm>
#include <functional>
#include <map>
#include <tuple>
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

/// A target whose par is proven. Until its ways are counted, only the bounds of its score are known.
struct Finalist {
    Folds solution;
    int looks = 0;
    int least = 0;
    int most = 0;

    void suppose(std::int64_t fewestWays, std::int64_t mostWays, const DealRequest& request) {
        const auto scoreWith = [&](std::int64_t ways) {
            const int depth = depthOf(challengeOf(solution, ways, request.sheet));
            return looks + (request.gentle ? -depth : depth / 2);
        };
        std::tie(least, most) = std::minmax({scoreWith(fewestWays), scoreWith(mostWays)});
    }
};

/// The first of those with the best score. Ways are counted only while that can change which it is.
std::optional<Folds> winnerOf(std::vector<Finalist> finalists, const DealRequest& request,
                              const std::stop_token& stop) {
    while (!finalists.empty()) {
        const auto leader = std::ranges::max_element(finalists, {}, &Finalist::most);
        const auto mayTie = [&](const Finalist& earlier) { return earlier.most >= leader->least; };
        const auto mayBeat = [&](const Finalist& later) { return later.most > leader->least; };
        if (std::none_of(finalists.begin(), leader, mayTie) &&
            std::none_of(leader + 1, finalists.end(), mayBeat)) {
            return leader->solution;
        }
        if (const std::optional<std::int64_t> ways = waysLike(leader->solution, stop, request.sheet)) {
            leader->suppose(*ways, *ways, request);
        } else {
            finalists.erase(leader);
        }
    }
    return std::nullopt;
}

std::optional<Folds> bestOf(const std::vector<Folds>& sequences, const DealRequest& request, Random& random,
                            const std::stop_token& stop) {
    std::vector<Finalist> finalists;
    for (const auto& [score, folds] : rankByLooks(sequences, request, random)) {
        if (std::ssize(finalists) == finalistsAt(request.par) || stop.stop_requested()) {
            break;
        }
        if (request.avoid.contains(shapeLikenessOf(request.sheet.folded(folds), request.sheet))) {
            continue;
        }
        if (const std::optional<Folds> solution = plainestIfShortest(folds, stop, request.sheet)) {
            finalists.push_back({*solution, score});
            finalists.back().suppose(1, kManyWays, request);
        }
    }
    return winnerOf(std::move(finalists), request, stop);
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
