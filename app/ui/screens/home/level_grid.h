#pragma once

#include "app/player/profile/profile.h"
#include "app/player/progress/campaign.h"
#include "app/ui/puzzles/puzzle_tiles.h"

namespace orime {

/// The levels of one chapter. One that is won shows the paper as the player folded it.
class LevelGrid : public PuzzleTiles {
    Q_OBJECT

public:
    LevelGrid();

    void showChapter(Mode mode, int chapter, const Campaign& campaign, const Profile& profile);

signals:
    void levelChosen(const orime::LevelOrigin& level);

private:
    LevelOrigin first_;
    std::optional<LevelOrigin> next_;
};

} // namespace orime
