#pragma once

#include <optional>
#include <vector>

#include "app/player/records/level_keys.h"

namespace orime {

class Profile;

/// A place in chaptersOf(mode), counted from 0.
struct ChapterId {
    Mode mode{};
    int index = 0;

    static ChapterId of(const LevelOrigin& level) { return {level.mode, level.chapter}; }

    bool operator==(const ChapterId&) const = default;
};

/// The suggested order through all chapters of all modes, and where a player stands in it. Nothing is locked.
class Journey {
public:
    /// As resources/levels/journey.txt lists them.
    static const std::vector<ChapterId>& chapters();
    static const std::vector<LevelOrigin>& levels();

    /// Where that stands in those lists.
    static int placeOf(ChapterId chapter);
    static int placeOf(const LevelOrigin& level);

    /// The journey goes on from the level that was opened last.
    static void noteOpened(const LevelOrigin& level, Profile& profile);

    explicit Journey(const Profile& profile) : profile_(profile) {}

    /// The level that was opened last; failing that the furthest that is won, or the first.
    LevelOrigin present() const;

    /// The level to suggest: the first from the present one on that is still to be won. So one that was
    /// passed over comes up again only at the end.
    std::optional<LevelOrigin> next() const { return unwonFrom(present()); }

    /// Where Next leads: on through the chapter, and from its end to the next level that is still to be won.
    std::optional<LevelOrigin> after(const LevelOrigin& level) const;

    /// That level if it is still to be won, or else the next that is, round the end of the journey.
    std::optional<LevelOrigin> unwonFrom(const LevelOrigin& level) const;

    int starsOf(const LevelOrigin& level) const;

private:
    const Profile& profile_;
};

} // namespace orime
