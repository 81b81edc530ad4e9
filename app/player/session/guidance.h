#pragma once

#include <algorithm>
#include <optional>

#include "geometry/fold.h"

namespace orime {

/// The step of a lesson that the player has reached.
struct Guidance {
    int step = 0; ///< the picks come first, and then the folds
    Fold fold;
    bool isPick = false;
};

/// A lesson leads through that many picks, from the solution's last fold backwards, and then along the
/// solution. Nothing if the player has left its way, or has come to its end.
inline std::optional<Guidance> guidanceAlong(const Folds& solution, int picksTaught, const Folds& picked,
                                             const Folds& made) {
    const auto picks = static_cast<int>(picked.size());
    if (made.empty() && picksTaught > 0) {
        if (picks > picksTaught || !std::equal(picked.begin(), picked.end(), solution.rbegin())) {
            return std::nullopt;
        }
        if (picks < picksTaught) {
            return Guidance{.step = picks, .fold = solution.rbegin()[picks], .isPick = true};
        }
    }
    const auto [strayed, next] = std::ranges::mismatch(made, solution);
    if (strayed != made.end() || next == solution.end()) {
        return std::nullopt;
    }
    return Guidance{.step = picksTaught + static_cast<int>(made.size()), .fold = *next};
}

} // namespace orime
