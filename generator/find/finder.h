#pragma once

#include <chrono>
#include <cstdint>
#include <limits>
#include <map>
#include <set>
#include <stop_token>
#include <string>
#include <utility>
#include <vector>

#include "generator/find/exploration.h"
#include "generator/find/judge.h"
#include "generator/puzzle/puzzle.h"

namespace orime {

inline constexpr int kMaxSuggestions = 100;

enum class FindOrder : std::uint8_t {
    Match,    ///< by shared area, on the square
    Likeness, ///< as a Judge sees it, on every sheet, and with no near copies
};

struct FindRequest {
    int count = 1;                ///< from 1 to kMaxSuggestions
    int perPar = kMaxSuggestions; ///< the most of them that have one par
    Sizing sizing = Sizing::AsDrawn;
    FindOrder order = FindOrder::Match;
    /// About how many folds to try. Unlike a time, it gives the same answer on a slow machine as on a fast
    /// one.
    std::int64_t work = std::numeric_limits<std::int64_t>::max();
};

/// A choice of pars, at whatever size folds best, from a few seconds of search.
inline constexpr FindRequest kFindWhileDrawing{
    .count = 6, .perPar = 2, .sizing = Sizing::Any, .order = FindOrder::Likeness, .work = 4'000'000};

/// A Shape puzzle whose target is near to an outline, and faces as the outline does.
struct Suggestion {
    Puzzle puzzle;  ///< it has a par once that is proven
    Fraction match; ///< at the best shift
    Pose pose;      ///< takes the outline onto the target
    Resemblance resemblance;

    /// Whether a person is likely to see the outline in it.
    bool comesClose() const;
    /// It is 100 only for what the eye cannot tell from the outline.
    int percentAlike() const;
};

/// The search for the foldable shapes that are nearest to an outline. It goes in rounds, after any of which
/// it has an answer. It may move between threads, but only one may use it at a time.
class Finder {
public:
    Finder(const Outline& outline, const FindRequest& request);

    /// Searches on: for milliseconds at first, and later for about a tenth of a second. False once there is
    /// no more to do, or if it was stopped.
    bool advance(const std::stop_token& stop = {});

    /// The nearest so far, no two alike: in the order asked for, and then by fewer folds. Their pars are
    /// proven as far as the budget, which is for all of them together, and the stop token allow.
    std::vector<Suggestion> suggestions(const SearchLimits& limits = {});

private:
    struct Found {
        Suggestion suggestion;
        Contour contour;
        double merit = 0; ///< by which it is ordered
    };

    void considerByMatch(const Folds& folds);
    void considerByLikeness(Sheet sheet, const Folds& folds);
    bool knowsAsShortAWay(Sheet sheet, const Folds& folds) const;
    const Found& add(Sheet sheet, const Folds& folds);
    std::vector<Suggestion*> nearest();
    std::int64_t work() const;

    FindRequest request_;
    Judge judge_;
    Gauge gauge_;
    std::vector<Exploration> explorations_; ///< one for each sheet
    int rounds_ = 0;
    int maxFolds_ = kMaxFoundFolds;
    std::map<std::string, Found> found_; ///< by the goal's likeness()
    /// The best few merits so far, by the number of folds and by whether the paper is lopsided.
    std::map<std::pair<std::size_t, bool>, std::multiset<double>> bars_;
};

/// Runs a Finder until it is done, or the time is nearly up. There is always at least one suggestion.
std::vector<Suggestion> findShapes(const Outline& outline, const FindRequest& request,
                                   std::chrono::milliseconds budget);

} // namespace orime
