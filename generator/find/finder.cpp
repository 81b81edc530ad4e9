#include "generator/find/finder.h"

#include <algorithm>
#include <array>
#include <tuple>

#include "generator/modes/shape/shape_goal.h"
#include "generator/search/looks.h"

namespace orime {
namespace {

using FindClock = std::chrono::steady_clock;

/// Rounds double in work, and the first few each allow one more fold, whose par takes longer to prove.
constexpr std::int64_t kFirstRoundWork = 2000;
constexpr int kRoundDoublings = 6;
constexpr int kFirstRoundFolds = 4;

/// Estimates are rough, so this many more are fitted than are asked for.
constexpr int kSpareHopefuls = 7;

int leastAreaFor(const Gauge& gauge, Sizing sizing) {
    // Paper only shrinks, and its match is at most its share of the outline's area.
    constexpr double kLeastShare = 0.6;
    const double least = sizing == Sizing::Any
                             ? std::min<double>(gauge.area(), Looks::kLeastArea)
                             : kLeastShare * std::min<double>(gauge.area(), kSquareTriangles);
    return std::max(1, static_cast<int>(least));
}

int foldsIn(const Suggestion& suggestion) {
    return static_cast<int>(suggestion.puzzle.solution.value().size());
}

std::chrono::milliseconds timeSince(FindClock::time_point began) {
    return std::chrono::duration_cast<std::chrono::milliseconds>(FindClock::now() - began);
}

} // namespace

Finder::Finder(const Outline& outline, const FindRequest& request)
    : request_(request),
      gauge_(outline, request.sizing),
      exploration_(leastAreaFor(gauge_, request.sizing),
                   std::min(request.count, request.perPar) + kSpareHopefuls) {}

bool Finder::advance(const std::stop_token& stop) {
    const int folds = std::min(maxFolds_, kFirstRoundFolds + rounds_);
    const std::int64_t until = std::min(
        request_.work, exploration_.work() + (kFirstRoundWork << std::min(rounds_, kRoundDoublings)));
    ++rounds_;
    bool hasMore = true;
    while (hasMore && exploration_.work() < until && !stop.stop_requested()) {
        hasMore = exploration_.lap(gauge_, folds);
    }
    for (const Folds& hopeful : exploration_.takeHopefuls()) {
        if (!stop.stop_requested()) {
            consider(hopeful);
        }
    }
    return (hasMore || folds < maxFolds_) && exploration_.work() < request_.work && !stop.stop_requested();
}

std::vector<Suggestion> Finder::suggestions(const SearchLimits& limits) {
    const FindClock::time_point began = FindClock::now();
    // A proof may find a shorter way, and so change which are chosen.
    std::vector<Suggestion*> chosen;
    for (std::vector<Suggestion*> next = nearest(); next != chosen; next = nearest()) {
        chosen = next;
        for (Suggestion* suggestion : chosen) {
            Puzzle& puzzle = suggestion->puzzle;
            if (!puzzle.par) {
                const auto left =
                    limits.budget ? std::optional(*limits.budget - timeSince(began)) : std::nullopt;
                const SearchResult proof = solve(puzzle, {.budget = left, .stop = limits.stop});
                puzzle.solution = proof.folds;
                puzzle.par = proof.proven ? std::optional(foldsIn(*suggestion)) : std::nullopt;
            }
        }
    }
    std::vector<Suggestion> copies(chosen.size());
    std::ranges::transform(chosen, copies.begin(), [](const Suggestion* suggestion) { return *suggestion; });
    return copies;
}

void Finder::consider(const Folds& folds) {
    const std::string likeness = shapeGoalOf(folds)->likeness();
    const auto known = found_.find(likeness);
    if (known != found_.end() && foldsIn(known->second) <= std::ssize(folds)) {
        return;
    }
    const Fit fit = gauge_.fit(folds);
    found_[likeness] = {{shapeGoalOf(fit.folds), fit.folds}, fit.match, fit.pose};
    // Only a shorter way can beat the very shape.
    if (fit.match == 1 && request_.count == 1) {
        maxFolds_ = std::min(maxFolds_, static_cast<int>(folds.size()) - 1);
    }
}

std::vector<Suggestion*> Finder::nearest() {
    std::vector<Suggestion*> ranked;
    for (auto& entry : found_) {
        ranked.push_back(&entry.second);
    }
    std::ranges::sort(ranked, {}, [](const Suggestion* suggestion) {
        return std::tuple<Fraction, int, const Folds&>(-suggestion->match, foldsIn(*suggestion),
                                                       *suggestion->puzzle.solution);
    });
    std::vector<Suggestion*> chosen;
    std::array<int, kMaxFoundFolds + 1> ofPar{};
    for (Suggestion* suggestion : ranked) {
        if (std::ssize(chosen) < request_.count && ofPar[foldsIn(*suggestion)]++ < request_.perPar) {
            chosen.push_back(suggestion);
        }
    }
    return chosen;
}

std::vector<Suggestion> findShapes(const Outline& outline, const FindRequest& request,
                                   std::chrono::milliseconds budget) {
    // The last round and the proofs need time too. Proofs get some even of no budget, since most take little.
    constexpr int kPercentForSearch = 85;
    constexpr std::chrono::milliseconds kLeastForProofs{500};
    const FindClock::time_point began = FindClock::now();
    Finder finder(outline, request);
    for (bool goesOn = true; goesOn;) {
        goesOn = finder.advance() && timeSince(began) < budget * kPercentForSearch / 100;
    }
    return finder.suggestions({.budget = std::max(kLeastForProofs, budget - timeSince(began))});
}

} // namespace orime
