#include "app/ui/screens/home/play_page.h"

#include <QKeyEvent>

#include "app/ui/common/controls/scroller.h"
#include "app/ui/screens/home/chapter_panel.h"
#include "app/ui/screens/home/practice_card.h"
#include "app/ui/screens/home/today_card.h"

namespace orime {

PlayPage::PlayPage(Profile& profile, const Clock& clock)
    : day_(clock),
      scene_(new ChapterPanel(profile)),
      column_(new QVBoxLayout),
      today_(new TodayCard(profile, clock)),
      practice_(new PracticeCard(profile)) {
    auto* cards = new QVBoxLayout;
    cards->setSpacing(kGap * 2 / 3);
    cards->addWidget(today_, 5);
    cards->addWidget(practice_, 1);
    column_->setSpacing(0);
    column_->addLayout(cards, 1);
    side_ = new Scroller(column_);
    auto* row = new QHBoxLayout;
    row->addStretch();
    row->addWidget(scene_, 1);
    row->addWidget(side_);
    row->addStretch();
    body()->addLayout(row, 1);
    body()->addStretch();

    // The few things that are played every day come before the scene's many.
    QWidget* before = scene_->continueButton();
    for (QWidget* next : today_->buttons() + QWidgetList{practice_} + scene_->otherButtons()) {
        setTabOrder(std::exchange(before, next), next);
    }

    connect(scene_, &ChapterPanel::playRequested, this, &PlayPage::playRequested);
    connect(scene_, &ChapterPanel::tutorialRequested, this, &PlayPage::tutorialRequested);
    connect(scene_, &ChapterPanel::mapRequested, this, [this] { emit mapRequested(scene_->chapter()); });
    connect(today_, &TodayCard::playRequested, this, &PlayPage::playRequested);
    connect(today_, &TodayCard::archiveRequested, this, &PlayPage::archiveRequested);
    connect(practice_, &QAbstractButton::clicked, this, &PlayPage::practiceRequested);
    const auto refreshIfSeen = [this] {
        if (isVisible()) {
            refresh();
        }
    };
    connect(&day_, &DayWatcher::dayChanged, this, refreshIfSeen);
    connect(&profile, &Profile::progressChanged, this, refreshIfSeen);
}

void PlayPage::showChapter(ChapterId chapter) {
    scene_->turnTo(chapter);
    focusFirst();
}

void PlayPage::addCard(QWidget* card) {
    column_->insertWidget(0, card);
    setTabOrder(scene_->continueButton(), card);
}

bool PlayPage::event(QEvent* event) {
    if (event->type() == QEvent::Show) {
        refresh();
    } else if (event->type() == QEvent::Resize) {
        side_->setFixedWidth(std::clamp(width() * 23 / 100, 224, 340));
        // A scene's backdrop runs on only so far beyond its frame.
        scene_->setMaximumSize(std::max(2 * height(), scene_->minimumWidth()),
                               std::max(width() * 4 / 5, scene_->minimumHeight()));
        side_->setMaximumHeight(scene_->maximumHeight());
    } else if (event->type() == QEvent::WindowActivate) {
        day_.check();
    } else if (event->type() == QEvent::FocusIn) {
        focusFirst();
    }
    return Screen::event(event);
}

void PlayPage::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_PageUp || event->key() == Qt::Key_PageDown) {
        scene_->turnBy(event->key() == Qt::Key_PageUp ? -1 : 1);
    } else {
        Screen::keyPressEvent(event);
    }
}

void PlayPage::refresh() {
    today_->refresh();
    practice_->refresh();
    scene_->refresh();
}

void PlayPage::focusFirst() {
    (scene_->continueButton()->isHidden() ? practice_ : scene_->continueButton())->setFocus();
}

} // namespace orime
