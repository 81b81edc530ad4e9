#include "app/ui/screens/home/play_page.h"

#include <QEvent>

#include "app/ui/common/controls/flow_row.h"
#include "app/ui/screens/home/continue_bar.h"
#include "app/ui/screens/home/level_select.h"
#include "app/ui/screens/home/practice_card.h"
#include "app/ui/screens/home/today_card.h"

namespace orime {

PlayPage::PlayPage(Profile& profile, const Clock& clock, const PuzzleLibrary& library)
    : profile_(profile),
      day_(clock),
      continue_(new ContinueBar),
      today_(new TodayCard(profile, clock)),
      practice_(new PracticeCard(profile)),
      levels_(new LevelSelect(profile, library)) {
    constexpr int kTallestLevels = 760;
    levels_->setMaximumHeight(kTallestLevels);
    auto* cards = new FlowRow;
    cards->setSpacing(10);
    cards->addWidget(today_, 5);
    cards->addWidget(practice_, 2);

    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins({});
    column->setSpacing(10);
    column->addWidget(continue_);
    column->addLayout(cards);
    column->addWidget(levels_, 1);
    column->addStretch();
    body()->addWidget(page);

    connect(continue_, &ContinueBar::playRequested, this, &PlayPage::playRequested);
    connect(today_, &TodayCard::playRequested, this, &PlayPage::playRequested);
    connect(today_, &TodayCard::archiveRequested, this, &PlayPage::archiveRequested);
    connect(practice_->button(), &QAbstractButton::clicked, this, &PlayPage::practiceRequested);
    connect(levels_, &LevelSelect::levelChosen, this,
            [this](const LevelOrigin& level) { emit playRequested(requestFor(level)); });
    connect(levels_, &LevelSelect::tutorialChosen, this, &PlayPage::tutorialRequested);
    connect(levels_, &LevelSelect::packChosen, this, &PlayPage::packRequested);
    connect(levels_, &LevelSelect::openRequested, this, &PlayPage::openRequested);
    connect(levels_, &LevelSelect::tabChanged, this, &PlayPage::refresh);
    const auto refreshIfSeen = [this] {
        if (isVisible()) {
            refresh();
        }
    };
    connect(&day_, &DayWatcher::dayChanged, this, refreshIfSeen);
    connect(&profile, &Profile::progressChanged, this, refreshIfSeen);
}

bool PlayPage::event(QEvent* event) {
    if (event->type() == QEvent::Show) {
        refresh();
    } else if (event->type() == QEvent::WindowActivate) {
        day_.check();
    } else if (event->type() == QEvent::FocusIn) {
        (continue_->isVisible() ? continue_ : static_cast<QWidget*>(practice_->button()))->setFocus();
    }
    return Screen::event(event);
}

void PlayPage::refresh() {
    today_->refresh();
    practice_->refresh();
    levels_->refresh();
    if (auto open = profile_.attempts().newestOpen()) {
        continue_->offer(tr("Continue"), std::move(open));
    } else {
        const auto next = levels_->next();
        continue_->offer(tr("Next level"), next ? std::optional(requestFor(*next)) : std::nullopt);
    }
}

} // namespace orime
