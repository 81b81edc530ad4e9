#pragma once

#include <optional>
#include <vector>

#include "app/player/records/level_keys.h"
#include "game/score.h"

// The way through the shipped levels.
namespace orime {

class Profile;

/// A player's stars in one mode, and what they open.
class Campaign {
public:
    /// The best stars of each level, by chapter.
    using Stars = std::vector<std::vector<int>>;

    static constexpr int kCleanWinsToOpen = 3;

    /// `cleanWins` says how many levels of each chapter have one.
    Campaign(Mode mode, Stars stars, std::vector<int> cleanWins = {});
    Campaign(Mode mode, const Profile& profile);

    int chapters() const { return static_cast<int>(stars_.size()); }
    int levelsIn(int chapter) const { return static_cast<int>(stars_[chapter].size()); }
    int starsOf(int chapter, int index) const { return stars_[chapter][index]; }
    int starsIn(int chapter) const;
    int mostStarsIn(int chapter) const { return kMaxStars * levelsIn(chapter); }
    int stars() const;
    int mostStars() const;

    /// A chapter opens when half the levels of the one before are won, or three of them cleanly. These say
    /// how many more of either would do it, and both are 0 once it is open.
    int winsToOpen(int chapter) const;
    int cleanWinsToOpen(int chapter) const;

    bool isOpen(int chapter) const { return winsToOpen(chapter) == 0; }
    bool isFinished(int chapter) const { return winsIn(chapter) == levelsIn(chapter); }
    /// A level that was won stays open, wherever it has moved.
    bool isOpen(int chapter, int index) const { return isOpen(chapter) || starsOf(chapter, index) > 0; }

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
    std::vector<int> cleanWins_;
};

} // namespace orime
