#include "generator/find/finder.h"

#include <algorithm>
#include <array>
#include <tuple>

#include "generator/find/facing.h"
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

/// An estimate says less of likeness than of the match, so this many of each sheet and number of folds are
/// judged.
constexpr std::size_t kHopefulsToJudge = 150;

/// By likeness, an easier puzzle comes first among near equals, and the square before another sheet.
constexpr double kMeritOfFold = -0.004;
constexpr double kMeritOfOtherSheet = -0.015;

constexpr double kLikenessOfNearCopy = 0.85;
constexpr double kLikenessThatIsClose = 0.6;

int leastAreaFor(const Gauge& gauge, Sizing sizing) {
    // Paper only shrinks, and its match is at most its share of the outline's area.
    constexpr double kLeastShare = 0.6;
    const double least = sizing == Sizing::Any
                             ? std::min<double>(gauge.area(), Looks::kLeastArea)
                             : kLeastShare * std::min<double>(gauge.area(), kSquareTriangles);
    return std::max(1, static_cast<int>(least));
}

std::vector<Exploration> explorationsFor(const FindRequest& request, const Gauge& gauge, const Judge& judge) {
    Exploration::Scope scope{.leastArea = leastAreaFor(gauge, request.sizing)};
    if (request.order == FindOrder::Match) {
        scope.shortlisted = std::min(request.count, request.perPar) + kSpareHopefuls;
        return {Exploration(scope)};
    }
    scope.leastArea = request.sizing == Sizing::Any ? Looks::kLeastArea : scope.leastArea;
    scope.shortlisted = kHopefulsToJudge;
    scope.prefersSymmetry = judge.isSymmetric();
    scope.mostShapes /= kSheets.size();
    std::vector<Exploration> explorations;
    for (const Sheet sheet : kSheets) {
        scope.sheet = sheet;
        explorations.emplace_back(scope);
    }
    return explorations;
}

double meritOf(const Resemblance& resemblance, Sheet sheet, const Folds& folds) {
    return resemblance.likeness + kMeritOfFold * static_cast<double>(folds.size()) +
           (sheet.isSquare() ? 0 : kMeritOfOtherSheet);
}

int foldsIn(const Suggestion& suggestion) {
    return static_cast<int>(suggestion.puzzle.solution.value().size());
}

std::chrono::milliseconds timeSince(FindClock::time_point began) {
    return std::chrono::duration_cast<std::chrono::milliseconds>(FindClock::now() - began);
}

} // namespace

bool Suggestion::comesClose() const {
    return resemblance.likeness >= kLikenessThatIsClose;
}

int Suggestion::percentAlike() const {
    return static_cast<int>(100 * resemblance.likeness);
}

Finder::Finder(const Outline& outline, const FindRequest& request)
    : request_(request),
      judge_(outline),
      gauge_(outline, request.sizing,
             request.order == FindOrder::Likeness ? judge_.landmarks() : Landmarks()),
      explorations_(explorationsFor(request, gauge_, judge_)) {}

bool Finder::advance(const std::stop_token& stop) {
    const int folds = std::min(maxFolds_, kFirstRoundFolds + rounds_);
    const std::int64_t until =
        std::min(request_.work, work() + (kFirstRoundWork << std::min(rounds_, kRoundDoublings)));
    ++rounds_;
    bool hasMore = true;
    while (hasMore && work() < until && !stop.stop_requested()) {
        hasMore = false;
        for (Exploration& exploration : explorations_) {
            hasMore = exploration.lap(gauge_, folds) || hasMore;
        }
    }
    for (Exploration& exploration : explorations_) {
        for (const Folds& hopeful : exploration.takeHopefuls()) {
            if (stop.stop_requested()) {
                return false;
            }
            request_.order == FindOrder::Match ? considerByMatch(hopeful)
                                               : considerByLikeness(exploration.sheet(), hopeful);
        }
    }
    return (hasMore || folds < maxFolds_) && work() < request_.work && !stop.stop_requested();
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

void Finder::considerByMatch(const Folds& folds) {
    if (knowsAsShortAWay(Sheet::square(), folds)) {
        return;
    }
    // Only a shorter way can beat the very shape.
    if (add(Sheet::square(), gauge_.faced(folds)).suggestion.match == 1 && request_.count == 1) {
        maxFolds_ = std::min(maxFolds_, static_cast<int>(folds.size()) - 1);
    }
}

void Finder::considerByLikeness(Sheet sheet, const Folds& folds) {
    // Turning and fitting are slow, so they are only for what may come among the best of its kind.
    constexpr int kSpareForCopies = 3;
    const Resemblance hope = judge_.atBest(sheet.folded(folds));
    std::multiset<double>& best = bars_[{folds.size(), hope.isLopsided}];
    const bool isFull = std::ssize(best) == std::min(request_.count, request_.perPar) + kSpareForCopies;
    if ((isFull && meritOf(hope, sheet, folds) <= *best.begin()) || knowsAsShortAWay(sheet, folds)) {
        return;
    }
    const std::vector<Folds> ways = waysToEachFacing(sheet, folds);
    const auto faced = std::ranges::max_element(ways, {}, [&](const Folds& way) {
        const Resemblance resemblance = judge_.of(sheet.folded(way));
        return std::pair(!resemblance.isLopsided, resemblance.likeness);
    });
    if (faced != ways.end()) {
        best.insert(add(sheet, *faced).merit);
        if (isFull) {
            best.erase(best.begin());
        }
    }
}

bool Finder::knowsAsShortAWay(Sheet sheet, const Folds& folds) const {
    const auto known = found_.find(shapeLikenessOf(sheet.folded(folds), sheet));
    return known != found_.end() && foldsIn(known->second.suggestion) <= std::ssize(folds);
}

const Finder::Found& Finder::add(Sheet sheet, const Folds& folds) {
    const Lattice paper = sheet.folded(folds);
    const Fit fit = gauge_.fit(paper);
    const Resemblance resemblance = judge_.of(paper);
    const double merit = request_.order == FindOrder::Match ? boost::rational_cast<double>(fit.match)
                                                            : meritOf(resemblance, sheet, folds);
    Found found{
        {{shapeGoalOf(folds, sheet), folds}, fit.match, fit.pose, resemblance}, contourOf(paper), merit};
    return found_.insert_or_assign(shapeLikenessOf(paper, sheet), std::move(found)).first->second;
}

std::vector<Suggestion*> Finder::nearest() {
    std::vector<Found*> ranked;
    for (auto& entry : found_) {
        ranked.push_back(&entry.second);
    }
    std::ranges::stable_sort(ranked, {}, [](const Found* found) {
        return std::tuple<double, int, const Folds&>(-found->merit, foldsIn(found->suggestion),
                                                     *found->suggestion.puzzle.solution);
    });
    const bool isByLikeness = request_.order == FindOrder::Likeness;
    const auto isLopsided = [](const Found* found) { return found->suggestion.resemblance.isLopsided; };
    if (const auto upright = std::ranges::find_if_not(ranked, isLopsided);
        isByLikeness && upright != ranked.end()) {
        std::rotate(ranked.begin(), upright, upright + 1);
    }

    std::vector<Suggestion*> chosen;
    std::vector<const Contour*> shown;
    std::array<int, kMaxFoundFolds + 1> ofPar{};
    for (Found* found : ranked) {
        const auto isOriginal = [found](const Contour* other) {
            return likenessOf(found->contour, *other) >= kLikenessOfNearCopy;
        };
        int& ofItsPar = ofPar[foldsIn(found->suggestion)];
        if (std::ssize(chosen) < request_.count && ofItsPar < request_.perPar &&
            !(isByLikeness && std::ranges::any_of(shown, isOriginal))) {
            ++ofItsPar;
            chosen.push_back(&found->suggestion);
            shown.push_back(&found->contour);
        }
    }
    return chosen;
}

std::int64_t Finder::work() const {
    std::int64_t sum = 0;
    for (const Exploration& exploration : explorations_) {
        sum += exploration.work();
    }
    return sum;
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
