#include "app/ui/screens/home/home_screen.h"

#include <QEvent>

#include "app/player/progress/practice_supply.h"
#include "app/ui/common/centred.h"
#include "app/ui/common/scroller.h"
#include "app/ui/screens/home/continue_bar.h"
#include "app/ui/screens/home/daily_card.h"
#include "app/ui/screens/home/level_select.h"

namespace orime {
namespace {

constexpr int kWidestPage = 1840;
constexpr std::chrono::seconds kPracticeHeadStart{2};

Figure sheetWithTwoCornersFolded() {
    return figureOf(Paper({{Direction::SW, 13}, {Direction::NE, 3}}));
}

} // namespace

HomeScreen::HomeScreen(Profile& profile, const Clock& clock, PracticeSupply& supply)
    : profile_(profile),
      clock_(clock),
      day_(clock),
      page_(new QVBoxLayout(new QWidget)),
      top_(new QBoxLayout(QBoxLayout::LeftToRight)),
      links_(new QWidget),
      continue_(new ContinueBar),
      practice_(new FeatureCard(tr("Practice"))),
      levels_(new LevelSelect(profile)) {
    setAccessibleName(tr("Home"));
    auto* linkRow = new QHBoxLayout(links_);
    linkRow->setContentsMargins({});
    linkRow->setSpacing(0);
    top_->addWidget(new Label("Orime", TextStyle::Display), 1);
    top_->addWidget(links_);

    page_->setSpacing(kGap + 4);
    page_->addLayout(top_);
    page_->addWidget(continue_);
    page_->addLayout(makeCards());
    page_->addWidget(levels_);
    page_->addStretch();
    // The page has the margins, so that it scrolls to the window's edge.
    layout()->setContentsMargins({});
    body()->addWidget(new Scroller(centred(page_->parentWidget(), kWidestPage)));

    connect(continue_, &ContinueBar::playRequested, this, &HomeScreen::playRequested);
    connect(levels_, &LevelSelect::levelChosen, this,
            [this](const LevelOrigin& level) { emit playRequested(requestFor(level)); });
    connect(levels_, &LevelSelect::modeChanged, this, &HomeScreen::refresh);
    const auto refreshIfSeen = [this] {
        if (isVisible()) {
            refresh();
        }
    };
    connect(&day_, &DayWatcher::dayChanged, this, refreshIfSeen);
    connect(&profile, &Profile::progressChanged, this, refreshIfSeen);
    QTimer::singleShot(kPracticeHeadStart, &supply, &PracticeSupply::prepare);
}

void HomeScreen::addLink(const QString& text, const std::function<void()>& action) {
    auto* link = new Button(text, Button::Kind::Link, links_);
    connect(link, &QAbstractButton::clicked, this, action);
    links_->layout()->addWidget(link);
}

void HomeScreen::setPlayerName(const QString& name) {
    constexpr int kWidestName = 130;
    auto* player = new Button({}, Button::Kind::Plain, links_);
    player->setText(player->fontMetrics().elidedText(name, Qt::ElideRight, kWidestName));
    player->setAccessibleName(tr("Players: %1 is playing").arg(name));
    connect(player, &QAbstractButton::clicked, this, &HomeScreen::playersRequested);
    links_->layout()->addWidget(player);
}

void HomeScreen::addStatus(QWidget* status) {
    links_->layout()->addWidget(status);
}

void HomeScreen::addShelf(QWidget* shelf) {
    page_->insertWidget(page_->count() - 1, shelf);
}

bool HomeScreen::event(QEvent* event) {
    if (event->type() == QEvent::Show) {
        refresh();
    } else if (event->type() == QEvent::WindowActivate) {
        day_.check();
    } else if (event->type() == QEvent::FocusIn) {
        (continue_->isVisible() ? continue_ : static_cast<QWidget*>(dailies_.front()->button()))->setFocus();
    } else if (event->type() == QEvent::Resize) {
        fitWidth();
    }
    return Screen::event(event);
}

QLayout* HomeScreen::makeCards() {
    auto* row = new QHBoxLayout;
    for (const Mode mode : kModes) {
        auto* card = dailies_.emplace_back(new DailyCard(mode, profile_, clock_));
        connect(card, &DailyCard::playRequested, this, &HomeScreen::playRequested);
        row->addWidget(card, 1);
    }
    practice_->setPicture(sheetWithTwoCornersFolded());
    connect(practice_->button(), &QAbstractButton::clicked, this, &HomeScreen::practiceRequested);
    row->addWidget(practice_, 1);
    return row;
}

void HomeScreen::refresh() {
    for (DailyCard* card : dailies_) {
        card->setDate(clock_.today());
    }
    const std::optional<int> par = PracticeChoice::of(profile_).par;
    practice_->setLine(par ? tr("endless, at par %L1").arg(*par) : tr("endless, at your level"));
    levels_->refresh();

    if (auto open = profile_.newestOpen()) {
        continue_->offer(tr("Continue"), std::move(open));
    } else {
        const auto next = levels_->next();
        continue_->offer(tr("Next level"), next ? std::optional(requestFor(*next)) : std::nullopt);
    }
}

void HomeScreen::fitWidth() {
    const int margin = std::clamp(width() / 30, kMargin, 2 * kMargin);
    page_->setContentsMargins(margin, margin * 3 / 4, margin - kGap / 2, margin);
    const int needed = top_->itemAt(0)->sizeHint().width() + links_->sizeHint().width() + 2 * (margin + kGap);
    top_->setDirection(needed <= width() ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
}

} // namespace orime
