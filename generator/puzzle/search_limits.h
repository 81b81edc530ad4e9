#pragma once

#include <chrono>
#include <optional>
#include <stop_token>

#include "geometry/fold.h"

namespace orime {

/// The most folds in a recorded solution.
inline constexpr int kMaxSolutionFolds = 32;

struct SearchLimits {
    int maxFolds = kMaxSolutionFolds;
    std::optional<std::chrono::milliseconds> budget; ///< none: until it is done or stopped
    std::stop_token stop;
};

struct SearchResult {
    std::optional<Folds> folds;

    /// The search was not cut short: `folds` is a shortest way, or there is none within `maxFolds`.
    bool proven = false;
};

} // namespace orime
