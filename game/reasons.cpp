#include "game/reasons.h"

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <tuple>

#include "generator/modes/registry.h"
#include "generator/puzzle/guide_goal.h"
#include "generator/puzzle/puzzle.h"

namespace orime {
namespace {

constexpr std::size_t kMostFinishes = 300;

/// Lists the ways of a given length, depth first, and follows only folds from which the solver finds one.
class FinishLister {
public:
    explicit FinishLister(SearchLimits limits) : limits_(std::move(limits)) {}

    /// False if it was cut short.
    bool list(const Position& paper, int folds) {
        if (folds == 0) {
            ways.push_back(way_);
            return ways.size() < kMostFinishes;
        }
        return std::ranges::all_of(legalFolds(paper), [&](Fold fold) {
            const PositionPtr next = paper.after(fold);
            const SearchResult rest = finishOf(*next, folds - 1);
            way_.push_back(fold);
            const bool isWhole = rest.proven && (!rest.folds || list(*next, folds - 1));
            way_.pop_back();
            return isWhole;
        });
    }

    std::vector<Folds> ways;

private:
    SearchResult finishOf(const Position& paper, int folds) const {
        if (folds == 0) {
            return {paper.solved() ? std::optional(Folds()) : std::nullopt, true};
        }
        if (limits_.stop.stop_requested() ||
            (limits_.budget && std::chrono::steady_clock::now() - began_ > *limits_.budget)) {
            return {};
        }
        return paper.shortestFinish({folds, limits_.budget, limits_.stop});
    }

    SearchLimits limits_;
    std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();
    Folds way_;
};

bool winsFrom(PositionPtr paper, const Folds& way) {
    for (const Fold fold : way) {
        if (paper->refusal(fold)) {
            return false;
        }
        paper = paper->after(fold);
    }
    return paper->solved();
}

/// The first fold that is most like that one, of the ways that pass the test.
template <typename Test>
std::optional<Fold> nearestFirstFold(const std::vector<Folds>& ways, Fold made, Test passes) {
    const auto distanceOf = [made](Fold fold) {
        const bool isParallel =
            fold.direction == made.direction || fold.reversed().direction == made.direction;
        return std::tuple(!isParallel, isParallel ? std::abs(fold.crease - made.crease) : 0,
                          fold.direction != made.direction, fold.side != made.side);
    };
    std::optional<Fold> nearest;
    for (const Folds& way : ways) {
        if ((!nearest || distanceOf(way.front()) < distanceOf(*nearest)) && passes(way)) {
            nearest = way.front();
        }
    }
    return nearest;
}

bool fillsOutline(const Goal& goal) {
    return traitsOf(goal.mode()).foldsToOutline();
}

/// What those folds would leave bare of the target, if that part of the paper were gone.
Lattice bareWithout(const Lattice& part, const Goal& goal, const Position& paper, const Folds& way) {
    return GuideGoal::of(goal).outline() - (GuidePosition::of(paper).outline() - part).carriedBy(way);
}

} // namespace

ShortestFinishes::ShortestFinishes(GoalPtr goal, PositionPtr paper, const Folds& known,
                                   const SearchLimits& limits)
    : goal_(std::move(goal)), paper_(std::move(paper)) {
    FinishLister lister(limits);
    areAll_ = lister.list(*paper_, static_cast<int>(known.size()));
    ways_ = std::move(lister.ways);
    ways_.insert(ways_.begin(), known);
}

ShortestFinishes::Explanation ShortestFinishes::explain(Fold fold, const SearchLimits& limits) const {
    using enum Reason::Kind;
    const int left = static_cast<int>(ways_.front().size()) - 1;
    const PositionPtr after = paper_->after(fold);
    const Fold nearest = nearestFirstFold(ways_, fold, [](const Folds&) { return true; }).value();
    if (const auto* explainer = dynamic_cast<const Explainer*>(after.get())) {
        if (std::optional<Reason> reason = explainer->whyNoFinish({left, limits.budget, limits.stop})) {
            return {nearest, std::move(reason)};
        }
    }
    if (const auto same = nearestFirstFold(ways_, fold, std::bind_front(winsFrom, after))) {
        return {*same, Reason{.kind = Needless, .foldsLeft = left}};
    }
    const auto makesItLater = [fold](const Folds& way) { return std::ranges::count(way, fold) > 0; };
    if (const auto first = nearestFirstFold(ways_, fold, makesItLater)) {
        return {*first, Reason{.kind = TooEarly, .foldsLeft = left}};
    }
    if (const Lattice part = partBuriedBy(fold); !part.isEmpty()) {
        return {nearest, Reason{.kind = BuriedFlap, .foldsLeft = left, .evidence = {.target = part}}};
    }
    return {nearest, std::nullopt};
}

Lattice ShortestFinishes::partBuriedBy(Fold fold) const {
    if (!areAll_ || !fillsOutline(*goal_)) {
        return {};
    }
    // What lands on other paper goes wherever that goes, and so can never cover a place by itself.
    const Lattice& outline = GuidePosition::of(*paper_).outline();
    const Lattice buried = (outline & outline.mirrored(fold)) - Lattice::keptBy(fold);
    Lattice part = GuideGoal::of(*goal_).outline();
    for (const Folds& way : ways_) {
        part = part & bareWithout(buried, *goal_, *paper_, way);
    }
    return part;
}

Lattice partMadeByFlap(const Goal& goal, const Position& paper, const Folds& finish) {
    return fillsOutline(goal) ? bareWithout(Lattice::keptBy(finish.front().reversed()), goal, paper, finish)
                              : Lattice();
}

} // namespace orime
