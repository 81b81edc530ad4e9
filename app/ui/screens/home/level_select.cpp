#include "app/ui/screens/home/level_select.h"

#include <QPainter>

#include "app/render/stars.h"
#include "app/ui/common/wording.h"

namespace orime {
namespace {

constexpr auto kTabSetting = "home/mode";

int savedTab(const Profile& profile) {
    return std::clamp(profile.setting(kTabSetting).toInt(), 0, static_cast<int>(kModes.size()) - 1);
}

} // namespace

LevelSelect::LevelSelect(Profile& profile)
    : profile_(profile),
      tabs_(new Tabs(tr("Levels"), Wording::modeTitles(), savedTab(profile))),
      stars_(new Label({}, TextStyle::Strong)) {
    stars_->setTone(Tone::Muted);
    auto* row = new QHBoxLayout;
    row->setContentsMargins(0, 0, kGap - 2, 0);
    row->addWidget(tabs_, 1);
    row->addWidget(stars_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(row);

    connect(tabs_, &Tabs::currentChanged, this, [this](int tab) {
        profile_.setSetting(kTabSetting, tab);
        emit modeChanged();
    });
    for (const Mode mode : kModes) {
        auto* grid = grids_.emplace_back(new LevelGrid(mode));
        column->addWidget(grid);
        connect(grid, &LevelGrid::levelChosen, this, &LevelSelect::levelChosen);
    }
}

void LevelSelect::refresh() {
    const int tab = tabs_->currentIndex();
    const Campaign campaign(kModes[tab], profile_);
    grids_[tab]->setCampaign(campaign);
    for (LevelGrid* grid : grids_) {
        grid->setVisible(grid == grids_[tab]);
    }
    stars_->setText(Wording::outOf(campaign.stars(), campaign.mostStars()));
    stars_->setAccessibleName(tr("%1 stars").arg(stars_->text()));
    update();
}

void LevelSelect::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintStar(painter, QPointF(stars_->x() - 13, stars_->geometry().center().y() + 1), 7, true);
}

} // namespace orime
