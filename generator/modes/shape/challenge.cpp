#include "generator/modes/shape/challenge.h"

#include <algorithm>
#include <bit>
#include <utility>

#include "generator/search/solver.h"

namespace orime {
namespace {

/// Up to that many folds, each giving the best match of those that leave enough paper.
Folds greedyFolds(const Sheet& sheet, const Lattice& target, std::size_t count) {
    const int targetArea = target.area();
    Folds folds;
    for (Lattice paper = sheet.region(); folds.size() < count;) {
        const Foldable foldable(paper);
        std::optional<Fold> best;
        int bestBoth = 0;
        int bestEither = 1;
        for (const Fold fold : paper.reach().legalFolds()) {
            const Lattice next = foldable.folded(fold);
            const int area = next.area();
            const int both = (next & target).area();
            const int either = area + targetArea - both;
            // Cross-multiplied: reducing each match to lowest terms would take most of the time.
            if (area >= targetArea && both * bestEither > bestBoth * either) {
                best = fold;
                bestBoth = both;
                bestEither = either;
            }
        }
        if (!best) {
            break;
        }
        folds.push_back(*best);
        paper = foldable.folded(*best);
    }
    return folds;
}

/// 0 for a single way, then one more each time that they double.
int doublings(std::int64_t ways) {
    return static_cast<int>(std::bit_width(static_cast<std::uint64_t>(ways))) - 1;
}

} // namespace

Challenge challengeOf(const Folds& shortest, std::int64_t ways, const Sheet& sheet) {
    const Lattice target = sheet.folded(shortest);
    Challenge challenge{shortest, ways, sheet.folded(greedyFolds(sheet, target, shortest.size())) == target};
    Lattice paper = sheet.region();
    for (std::size_t i = 0; i < shortest.size(); ++i) {
        const Lattice next = paper.folded(shortest[i]);
        challenge.dips += static_cast<int>(matchOf(next, target) < matchOf(paper, target));
        challenge.largeFlaps +=
            static_cast<int>(2 * (paper & Lattice::keptBy(shortest[i])).area() < paper.area());
        if (i + 1 < shortest.size()) {
            Folds swapped = shortest;
            std::swap(swapped[i], swapped[i + 1]);
            challenge.orderedPairs += static_cast<int>(sheet.region().foldedIfLegal(swapped) != target);
        }
        paper = next;
    }
    return challenge;
}

bool provesShortest(const Folds& folds, const std::stop_token& stop, Sheet sheet) {
    const SearchResult shorter =
        shortestWay(sheet.region(), sheet.folded(folds), {static_cast<int>(folds.size()) - 1, {}, stop});
    return shorter.proven && !shorter.folds;
}

std::optional<Folds> plainestIfShortest(const Folds& folds, const std::stop_token& stop, Sheet sheet) {
    if (!provesShortest(folds, stop, sheet)) {
        return std::nullopt;
    }
    const Lattice target = sheet.folded(folds);
    const Folds greedy = greedyFolds(sheet, target, folds.size());
    return sheet.folded(greedy) == target ? greedy : folds;
}

std::optional<std::int64_t> waysLike(const Folds& shortest, const std::stop_token& stop, Sheet sheet) {
    const auto ways = shortestWays(sheet.region(), sheet.folded(shortest),
                                   {static_cast<int>(shortest.size()), {}, stop}, kManyWays);
    return ways ? std::optional(ways->count) : std::nullopt;
}

std::optional<Challenge> challengeIfShortest(const Folds& folds, const std::stop_token& stop, Sheet sheet) {
    const std::optional<Folds> solution = plainestIfShortest(folds, stop, sheet);
    const std::optional<std::int64_t> ways = solution ? waysLike(*solution, stop, sheet) : std::nullopt;
    return ways ? std::optional(challengeOf(*solution, *ways, sheet)) : std::nullopt;
}

int depthOf(const Challenge& challenge) {
    constexpr int kForOneWay = 24;
    constexpr int kLostPerDoubling = 5;
    static_assert(kManyWays == 2 << (kForOneWay / kLostPerDoubling));
    constexpr int kForFixedOrder = 12;
    constexpr int kForDefyingGreed = 18;
    constexpr int kPerDip = 3;
    constexpr int kMostDips = 2;
    const int pairs = std::max(1, static_cast<int>(challenge.solution.size()) - 1);
    return std::max(0, kForOneWay - kLostPerDoubling * doublings(challenge.ways)) +
           kForFixedOrder * challenge.orderedPairs / pairs +
           (challenge.yieldsToGreed ? 0 : kForDefyingGreed) + kPerDip * std::min(challenge.dips, kMostDips);
}

int difficultyOf(const Challenge& challenge, const Looks& looks) {
    constexpr int kTrapsPerLargeFlap = 4;
    constexpr int kTrapsPerNotch = 2;
    constexpr int kPercentOffSheetPerTrap = 10;
    const int traps = depthOf(challenge) + kTrapsPerLargeFlap * challenge.largeFlaps +
                      kTrapsPerNotch * looks.notches + (100 - looks.onSheet) / kPercentOffSheetPerTrap;

    // Each fold after the first adds its own weight, and gives the traps more room.
    constexpr int kTenthsPerFold = 80;
    constexpr int kTenthsPerTwoTraps = 3;
    constexpr int kEasiest = 1;
    constexpr int kHardest = 100;
    const int furtherFolds = static_cast<int>(challenge.solution.size()) - 1;
    const int tenths = furtherFolds * (kTenthsPerFold + kTenthsPerTwoTraps * traps / 2);
    return std::clamp(kEasiest + tenths / 10, kEasiest, kHardest);
}

} // namespace orime
