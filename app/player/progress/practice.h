#pragma once

#include <optional>
#include <vector>

#include "app/player/progress/results.h"

namespace orime {

class Profile;

/// How many practice wins of a mode are looked back on.
inline constexpr int kRecentPractice = 2;

/// The par to deal after these wins, the oldest first: one higher after two with three stars at the same
/// par, one lower after a win with one star.
int parFollowing(const std::vector<Result>& recent);

/// What the player last chose to practise. It is kept in the profile's settings.
struct PracticeChoice {
    Mode mode{};
    std::optional<int> par; ///< none: follow the recent results

    static PracticeChoice of(const Profile& profile);
    void saveTo(Profile& profile) const;

    /// The par of the next puzzle.
    int parFor(const Profile& profile) const;

    bool operator==(const PracticeChoice&) const = default;
};

} // namespace orime
