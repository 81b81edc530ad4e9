#pragma once

#include <optional>

#include "app/player/records/practice_rating.h"
#include "generator/puzzle/mode.h"
#include "geometry/sheet.h"

namespace orime {

class Profile;

/// What the player last chose to practise. It is kept in the profile's settings.
struct PracticeChoice {
    Mode mode{};
    std::optional<int> par; ///< none: the player's level
    Sheet sheet;            ///< one of the mode's

    static PracticeChoice of(const Profile& profile);
    void saveTo(Profile& profile) const;

    bool isRated() const { return !par && sheet.isSquare(); }

    /// The par of the next puzzle.
    int parFor(const Profile& profile) const;

    bool operator==(const PracticeChoice&) const = default;
};

} // namespace orime
