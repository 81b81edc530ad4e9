#pragma once

namespace orime {

/// In whole numbers, as they are shown.
struct RatingChange {
    int before = 0;
    int after = 0;

    bool operator==(const RatingChange&) const = default;
};

} // namespace orime
