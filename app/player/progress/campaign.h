#pragma once

#include <optional>
#include <vector>

#include "app/player/records/level_keys.h"
#include "game/score.h"

namespace orime {

class Profile;

/// A player's stars in the shipped levels of one mode.
class Campaign {
public:
    Campaign(Mode mode, const Profile& profile);

    int chapters() const { return static_cast<int>(stars_.size()); }
    int levelsIn(int chapter) const { return static_cast<int>(stars_[chapter].size()); }
    int winsIn(int chapter) const;
    bool isFinished(int chapter) const { return winsIn(chapter) == levelsIn(chapter); }

    int starsOf(int chapter, int index) const { return stars_[chapter][index]; }
    int starsIn(int chapter) const;
    int mostStarsIn(int chapter) const { return kMaxStars * levelsIn(chapter); }
    int stars() const;

private:
    std::vector<std::vector<int>> stars_; ///< the best of each level, by chapter
};

/// For each level of the chapter, the folds of the player's best win, or nothing if it is still to be won.
std::vector<std::optional<Folds>> wonFoldsOf(Mode mode, int chapter, const Profile& profile);

} // namespace orime
