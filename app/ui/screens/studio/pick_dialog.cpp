#include "app/ui/screens/studio/pick_dialog.h"

#include <algorithm>
#include <iterator>

#include <QStackedWidget>

#include "app/player/progress/mode_names.h"
#include "app/ui/common/controls/tabs.h"
#include "app/ui/puzzles/wording.h"
#include "generator/content/levels.h"

namespace orime {
namespace {

/// Under the names that the player knows them by.
KeptPackPtr levelsAsPack(Mode mode) {
    Pack pack{.name = titleOf(mode).toStdString()};
    const std::vector<Pack>& chapters = chaptersOf(mode);
    for (int chapter = 0; chapter < std::ssize(chapters); ++chapter) {
        for (int index = 0; index < std::ssize(chapters[chapter].puzzles); ++index) {
            const LevelOrigin level{mode, chapter, index};
            const QString name = Wording::levelName(level);
            pack.puzzles.push_back(chapters[chapter].puzzles[index]);
            pack.puzzles.back().name = (name.isEmpty() ? Wording::levelNumber(level) : name).toStdString();
        }
    }
    return std::make_shared<KeptPack>(QString(), std::move(pack));
}

} // namespace

PickDialog::PickDialog(const PuzzleLibrary& library, const Profile& profile, QWidget* over)
    : Dialog(tr("Add your puzzles, or levels"), over) {
    constexpr int kRoomBesideGrid = 230;
    setCardWidth(690);
    std::vector<KeptPackPtr> sources{library.myPuzzles()};
    std::ranges::transform(kModes, std::back_inserter(sources), levelsAsPack);
    std::erase_if(sources, [](const KeptPackPtr& source) { return source->puzzles.empty(); });

    auto* pages = new QStackedWidget;
    pages->setFixedHeight(std::min(510, over->window()->height() - kRoomBesideGrid));
    QStringList titles;
    for (const KeptPackPtr& source : sources) {
        titles << source->title();
        grids_.push_back(new PuzzleGrid(profile, PuzzleGrid::Use::Selecting));
        grids_.back()->setPack(source);
        pages->addWidget(grids_.back());
    }
    auto* tabs = new Tabs(tr("From"), titles, 0);
    connect(tabs, &Tabs::currentChanged, pages, &QStackedWidget::setCurrentIndex);
    content()->addWidget(tabs);
    content()->addWidget(pages);

    addButton(tr("Cancel"));
    Button* add = addButton(tr("Add"), Button::Kind::Primary, [this] {
        close();
        emit picked(selected());
    });
    add->setEnabled(false);
    for (const PuzzleGrid* grid : grids_) {
        connect(grid, &PuzzleGrid::selectedChanged, add, [this, add] {
            const int count = selected()->size();
            add->setEnabled(count > 0);
            add->setText(count > 0 ? tr("Add %L1").arg(count) : tr("Add"));
        });
    }
}

KeptPackPtr PickDialog::selected() const {
    KeptPuzzles puzzles;
    for (const PuzzleGrid* grid : grids_) {
        std::ranges::copy(grid->selected()->puzzles, std::back_inserter(puzzles));
    }
    return KeptPack::selection(std::move(puzzles));
}

} // namespace orime
