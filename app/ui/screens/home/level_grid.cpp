#include "app/ui/screens/home/level_grid.h"

#include <QLocale>

#include "app/ui/common/wording.h"
#include "generator/levels.h"

namespace orime {
namespace {

// A chapter of twelve fills one row or two.
constexpr int kNarrowColumns = 6;
constexpr int kWideColumns = 12;
constexpr int kLeastTileWidth = 104;

/// Headings line up with the text of the tabs above them.
constexpr int kTabPadding = 10;

} // namespace

LevelGrid::LevelGrid(Mode mode) : mode_(mode), focus_(new TileFocus(this)) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(8);
    for (int chapter = 0; chapter < std::ssize(chaptersOf(mode)); ++chapter) {
        addChapter(chapter);
    }
    arrange(kNarrowColumns);
}

void LevelGrid::setCampaign(const Campaign& campaign) {
    const auto before = std::exchange(next_, campaign.next());
    for (int chapter = 0; chapter < campaign.chapters(); ++chapter) {
        chapters_[chapter].note->setText(
            campaign.isOpen(chapter)
                ? tr("%1 stars").arg(Wording::outOf(campaign.starsIn(chapter), campaign.mostStarsIn(chapter)))
                : tr("Win %n more level(s) of chapter %L1 to open", nullptr, campaign.winsToOpen(chapter))
                      .arg(chapter));
        for (int index = 0; index < campaign.levelsIn(chapter); ++index) {
            setLevel({mode_, chapter, index}, campaign);
        }
    }
    if (!next_ || next_ != before) {
        const LevelOrigin stop = next_.value_or(LevelOrigin{});
        focus_->setStop(chapters_.at(stop.chapter).tiles.at(stop.index));
    }
}

void LevelGrid::resizeEvent(QResizeEvent* /*event*/) {
    arrange(width() >= kWideColumns * (kLeastTileWidth + kGap) ? kWideColumns : kNarrowColumns);
}

void LevelGrid::addChapter(int chapter) {
    Chapter parts{new Label({}, TextStyle::Small), new QGridLayout, {}};
    auto* title = new Label(Wording::chapterTitle(mode_, chapter), TextStyle::Strong);
    title->setTone(Tone::Muted);
    auto* heading = new QHBoxLayout;
    heading->setContentsMargins(kTabPadding, 0, kTabPadding, 0);
    heading->addWidget(title, 1);
    heading->addWidget(parts.note);
    parts.grid->setSpacing(kGap);
    parts.grid->setContentsMargins(0, 0, 0, kGap);
    auto* column = static_cast<QVBoxLayout*>(layout());
    column->addLayout(heading);
    column->addLayout(parts.grid);

    for (int index = 0; index < std::ssize(chaptersOf(mode_)[chapter].puzzles); ++index) {
        auto* tile = new PuzzleTile;
        tile->setFixedHeight(tile->sizeHint().height());
        connect(tile, &QAbstractButton::clicked, this,
                [this, chapter, index] { emit levelChosen({mode_, chapter, index}); });
        focus_->add(tile);
        parts.tiles.push_back(tile);
    }
    chapters_.push_back(parts);
}

void LevelGrid::setLevel(const LevelOrigin& level, const Campaign& campaign) {
    const Puzzle puzzle = requestFor(level).puzzle;
    const int stars = campaign.starsOf(level.chapter, level.index);
    const bool open = campaign.isOpen(level.chapter, level.index);
    const QString name = Wording::levelName(level);

    PuzzleTile* tile = chapters_[level.chapter].tiles[level.index];
    tile->setEnabled(open);
    tile->setFace({puzzle.goal, QLocale().toString(level.index + 1), name, stars, level == next_});
    tile->setAccessibleName(
        Wording::listed({Wording::levelNumber(level), name, Wording::par(puzzle.par.value()),
                         open ? Wording::stars(stars) : tr("locked")}));
}

void LevelGrid::arrange(int columns) {
    if (std::exchange(columns_, columns) == columns) {
        return;
    }
    for (const Chapter& chapter : chapters_) {
        for (int index = 0; index < std::ssize(chapter.tiles); ++index) {
            chapter.grid->removeWidget(chapter.tiles[index]);
            chapter.grid->addWidget(chapter.tiles[index], index / columns, index % columns);
        }
        for (int column = 0; column < kWideColumns; ++column) {
            chapter.grid->setColumnStretch(column, column < columns ? 1 : 0);
        }
    }
}

} // namespace orime
