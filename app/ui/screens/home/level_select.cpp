#include "app/ui/screens/home/level_select.h"

#include "app/ui/puzzles/pack_list.h"
#include "app/ui/puzzles/wording.h"

namespace orime {
namespace {

constexpr auto kModeSetting = "home/mode";
constexpr int kPacksTab = static_cast<int>(kModes.size());

int savedMode(const Profile& profile) {
    return std::clamp(profile.settings().value(kModeSetting).toInt(), 0, kPacksTab - 1);
}

} // namespace

LevelSelect::LevelSelect(Profile& profile, const PuzzleLibrary& library)
    : profile_(profile),
      tabs_(new Tabs(tr("Levels"), Wording::modeTitles() << tr("Packs"), savedMode(profile))),
      note_(Label::paragraph({}, TextStyle::Small)),
      lesson_(new Button({})),
      pages_(new QStackedLayout),
      chapters_(new ChapterList),
      grid_(new LevelGrid) {
    note_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    auto* heading = new QHBoxLayout;
    heading->addWidget(tabs_);
    heading->addWidget(note_, 1);
    heading->addWidget(lesson_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(heading);
    column->addLayout(pages_, 1);

    auto* levels = new QWidget;
    auto* row = new QHBoxLayout(levels);
    row->setContentsMargins({});
    chapters_->setFixedWidth(236);
    row->addWidget(chapters_);
    row->addWidget(grid_, 1);
    pages_->addWidget(levels);
    pages_->addWidget(makePacksPage(library));

    connect(tabs_, &Tabs::currentChanged, this, [this](int tab) {
        if (tab != kPacksTab) {
            profile_.settings().set(kModeSetting, tab);
        }
        emit tabChanged();
    });
    connect(&library, &PuzzleLibrary::imported, this, [this] { tabs_->setCurrentIndex(kPacksTab); });
    connect(chapters_, &ChapterList::chapterChanged, this, [this](int chosen) {
        views_[mode()].chapter = chosen;
        showChapter();
    });
    connect(grid_, &LevelGrid::levelChosen, this, &LevelSelect::levelChosen);
    connect(lesson_, &Button::clicked, this,
            [this] { emit tutorialChosen(Lessons::tutorialToOffer(mode(), chapter()).value()); });
}

void LevelSelect::refresh() {
    const Campaign campaign(mode(), profile_);
    View& view = views_[mode()];
    if (std::exchange(view.next, campaign.next()) != campaign.next() && view.next) {
        view.chapter = view.next->chapter;
    }
    pages_->setCurrentIndex(tabs_->currentIndex() == kPacksTab ? 1 : 0);
    chapters_->setCampaign(mode(), campaign, chapter());
    showChapter();
}

QWidget* LevelSelect::makePacksPage(const PuzzleLibrary& library) {
    auto* list = new PackList(library, profile_, [](const KeptPack& kept) { return !kept.puzzles.empty(); });
    auto* open = new Button(tr("Open a code or file…"));
    connect(list, &PackList::chosen, this, &LevelSelect::packChosen);
    connect(open, &Button::clicked, this, &LevelSelect::openRequested);

    auto* top = new QHBoxLayout;
    top->addWidget(
        Label::paragraph(
            tr("Packs that others give you, and those that you make in the studio, are kept here."),
            TextStyle::Small),
        1);
    top->addWidget(open);
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins({});
    column->addLayout(top);
    column->addWidget(list, 1);
    return page;
}

int LevelSelect::chapter() const {
    return views_.at(mode()).chapter;
}

Mode LevelSelect::mode() const {
    return kModes[savedMode(profile_)];
}

void LevelSelect::showChapter() {
    const Campaign campaign(mode(), profile_);
    grid_->showChapter(mode(), chapter(), campaign, profile_);

    const bool showsLevels = tabs_->currentIndex() != kPacksTab;
    const bool isOpen = campaign.isOpen(chapter());
    const std::optional<Tutorial> tutorial =
        showsLevels && isOpen ? Lessons::tutorialToOffer(mode(), chapter()) : std::nullopt;
    lesson_->setVisible(tutorial.has_value());
    lesson_->setText(tutorial ? tr("Lesson: %1").arg(tutorial->title) : QString());
    if (!showsLevels) {
        note_->clear();
    } else if (isOpen) {
        note_->setText(tr("%1 stars").arg(Wording::outOf(campaign.stars(), campaign.mostStars())));
    } else {
        note_->setText(tr("Win %n more level(s) of chapter %L1 to open it, or %L2 more cleanly.", nullptr,
                          campaign.winsToOpen(chapter()))
                           .arg(chapter())
                           .arg(campaign.cleanWinsToOpen(chapter())));
    }
}

} // namespace orime
