#pragma once

namespace orime {

inline constexpr int kMaxStars = 3;

/// What watching the solution costs.
inline constexpr int kHintsForWatching = 2;

/// What counts of a win: the folds in the paper, and the hints taken.
struct Score {
    int folds = 0;
    int hints = 0;

    constexpr int stars(int par) const {
        if (folds <= par && hints == 0) {
            return kMaxStars;
        }
        return folds <= par + 1 && hints <= 1 ? 2 : 1;
    }

    constexpr int points(int par) const { return 10 * par * stars(par); }

    /// The order of the daily ranking: fewer hints, then fewer folds.
    constexpr bool ranksAbove(Score other) const {
        return hints != other.hints ? hints < other.hints : folds < other.folds;
    }

    bool operator==(const Score&) const = default;
};

} // namespace orime
