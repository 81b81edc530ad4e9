#pragma once

#include "game/rating.h"

namespace orime {

/// With no server to rate the bands, they stay where they start.
inline Rating ratingAfterPractice(const Rating& before, int par, double outcome) {
    return afterPuzzle({before, startingBand(par)}, outcome).player;
}

/// In whole numbers, as they are shown.
struct RatingChange {
    int before = 0;
    int after = 0;

    bool operator==(const RatingChange&) const = default;
};

} // namespace orime
