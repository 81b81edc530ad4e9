#include "app/ui/screens/home/level_grid.h"

#include <utility>

#include "app/ui/puzzles/wording.h"

namespace orime {

LevelGrid::LevelGrid() : PuzzleTiles(tr("Levels"), 4, {.least = 114}) {
    connect(this, &TileList::rowChosen, this,
            [this](int index) { emit levelChosen({first_.mode, first_.chapter, index}); });
}

void LevelGrid::showChapter(Mode mode, int chapter, const Campaign& campaign, const Profile& profile) {
    const LevelOrigin firstBefore = std::exchange(first_, {mode, chapter, 0});
    const std::optional<LevelOrigin> nextBefore = std::exchange(next_, campaign.next());
    std::vector<Tile> tiles;
    for (int index = 0; index < campaign.levelsIn(chapter); ++index) {
        const LevelOrigin level{mode, chapter, index};
        const Puzzle puzzle = requestFor(level).puzzle;
        const BestWin best = profile.wins().bestWin(keyOf(*puzzle.goal)).value_or(BestWin());
        const QString tries = best.tries > 0 ? Wording::tries(best.tries) : QString();
        Tile tile{.goal = puzzle.goal,
                  .number = QLocale().toString(index + 1),
                  .name = Wording::levelName(level),
                  .stars = campaign.starsOf(chapter, index),
                  .isOpen = campaign.isOpen(chapter, index),
                  .outlined = level == next_,
                  .folded = best.folds,
                  .record = best.clean ? tr("clean") : tries};
        tile.spoken =
            Wording::listed({Wording::levelNumber(level), tile.name, Wording::par(puzzle.par.value()),
                             tile.isOpen ? Wording::stars(tile.stars) : tr("locked"), tile.record});
        tiles.push_back(std::move(tile));
    }
    setTiles(std::move(tiles));
    if (!currentIndex().isValid() || first_ != firstBefore || next_ != nextBefore) {
        setCurrent(next_ && next_->chapter == chapter ? next_->index : 0);
    }
}

} // namespace orime
