#include "app/ui/screens/home/level_grid.h"

#include "app/ui/puzzles/wording.h"

namespace orime {

LevelGrid::LevelGrid() : grid_(new QGridLayout(this)), focus_(new TileFocus(this)) {
    grid_->setContentsMargins({});
    grid_->setSpacing(8);
}

void LevelGrid::showChapter(Mode mode, int chapter, const Campaign& campaign, const Profile& profile) {
    const bool isFirstShowing = tiles_.empty();
    const LevelOrigin firstBefore = std::exchange(first_, {mode, chapter, 0});
    const std::optional<LevelOrigin> nextBefore = std::exchange(next_, campaign.next());
    while (std::ssize(tiles_) < campaign.levelsIn(chapter)) {
        addTile();
    }
    for (int index = 0; index < std::ssize(tiles_); ++index) {
        tiles_[index]->setVisible(index < campaign.levelsIn(chapter));
    }
    for (int index = 0; index < campaign.levelsIn(chapter); ++index) {
        const LevelOrigin level{mode, chapter, index};
        const Puzzle puzzle = requestFor(level).puzzle;
        const BestWin best = profile.bestWin(keyOf(*puzzle.goal)).value_or(BestWin());
        const bool isOpen = campaign.isOpen(chapter, index);
        const QString tries = best.tries > 0 ? Wording::tries(best.tries) : QString();
        const PuzzleTile::Face face{.goal = puzzle.goal,
                                    .number = QLocale().toString(index + 1),
                                    .name = Wording::levelName(level),
                                    .stars = campaign.starsOf(chapter, index),
                                    .outlined = level == next_,
                                    .folded = best.folds,
                                    .record = best.clean ? tr("clean") : tries};
        tiles_[index]->setEnabled(isOpen);
        tiles_[index]->setFace(face);
        tiles_[index]->setAccessibleName(
            Wording::listed({Wording::levelNumber(level), face.name, Wording::par(puzzle.par.value()),
                             isOpen ? Wording::stars(face.stars) : tr("locked"), face.record}));
    }
    if (isFirstShowing || first_ != firstBefore || next_ != nextBefore) {
        focus_->setStop(tiles_.at(next_ && next_->chapter == chapter ? next_->index : 0));
    }
}

void LevelGrid::addTile() {
    constexpr int kColumns = 4;
    const int index = static_cast<int>(tiles_.size());
    PuzzleTile* tile = tiles_.emplace_back(new PuzzleTile);
    tile->setMinimumHeight(tile->sizeHint().height());
    grid_->addWidget(tile, index / kColumns, index % kColumns);
    focus_->add(tile);
    connect(tile, &QAbstractButton::clicked, this,
            [this, index] { emit levelChosen({first_.mode, first_.chapter, index}); });
}

} // namespace orime
