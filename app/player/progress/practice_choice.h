#pragma once

#include <optional>

#include "app/player/records/practice_rating.h"
#include "generator/puzzle/mode.h"

namespace orime {

class Profile;

/// What the player last chose to practise. It is kept in the profile's settings.
struct PracticeChoice {
    Mode mode{};
    std::optional<int> par; ///< none: the player's level

    static PracticeChoice of(const Profile& profile);
    void saveTo(Profile& profile) const;

    /// The par of the next puzzle.
    int parFor(const Profile& profile) const;

    bool operator==(const PracticeChoice&) const = default;
};

} // namespace orime
