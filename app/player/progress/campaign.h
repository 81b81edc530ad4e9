#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/player/progress/play_request.h"
#include "game/score.h"

// The way through the shipped levels.
namespace orime {

class Profile;

/// The level must exist.
PlayRequest requestFor(const LevelOrigin& level);

/// Where the puzzle with this key stands among the levels of this version.
std::optional<LevelOrigin> findLevel(Mode mode, const std::string& key);

/// A player's stars in one mode, and what they open.
class Campaign {
public:
    /// The best stars of each level, by chapter.
    using Stars = std::vector<std::vector<int>>;

    Campaign(Mode mode, Stars stars);
    Campaign(Mode mode, const Profile& profile);

    int chapters() const { return static_cast<int>(stars_.size()); }
    int levelsIn(int chapter) const { return static_cast<int>(stars_[chapter].size()); }
    int starsOf(int chapter, int index) const { return stars_[chapter][index]; }
    int starsIn(int chapter) const;
    int mostStarsIn(int chapter) const { return kMaxStars * levelsIn(chapter); }
    int stars() const;
    int mostStars() const;

    /// How many more levels of the chapter before must be won to open this one. Half of them open it.
    int winsToOpen(int chapter) const;

    bool isOpen(int chapter) const { return winsToOpen(chapter) == 0; }

    /// The level to suggest: the one after the furthest win, so that one passed over is not pressed on the
    /// player.
    std::optional<LevelOrigin> next() const;

    /// The level that follows; where that is locked or there is none, another that is still to be won.
    std::optional<LevelOrigin> after(const LevelOrigin& level) const;

private:
    int winsIn(int chapter) const;
    std::optional<LevelOrigin> firstUnwon() const;

    Mode mode_;
    Stars stars_;
};

} // namespace orime
