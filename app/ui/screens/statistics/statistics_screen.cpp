#include "app/ui/screens/statistics/statistics_screen.h"

#include <QLocale>

#include "app/player/async/when_finished.h"
#include "app/player/progress/campaign.h"
#include "app/player/progress/journey.h"
#include "app/player/records/daily.h"
#include "app/ui/common/controls/card.h"
#include "app/ui/common/controls/flow_row.h"
#include "app/ui/progress/charts.h"
#include "app/ui/progress/rating_card.h"
#include "app/ui/puzzles/wording.h"
#include "app/ui/screens/statistics/figure_shelves.h"
#include "app/ui/screens/statistics/recent_card.h"

namespace orime {
namespace {

Card* cardOf(Chart* chart) {
    auto* card = new Card(chart->accessibleName());
    card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    card->content()->addWidget(chart);
    card->content()->addStretch();
    return card;
}

Label* addTotal(QHBoxLayout* row, const QString& caption) {
    auto* card = new Card(caption);
    card->content()->setContentsMargins(kGap, kGap, 4, kGap);
    auto* number = new Label({}, TextStyle::Display);
    number->setAccessibleDescription(caption);
    card->content()->addWidget(number);
    row->addWidget(card, 1);
    return number;
}

Card* foldedCardOf(const Profile& profile) {
    int won = 0;
    int stars = 0;
    int finished = 0;
    for (const auto [mode, chapter] : Journey::chapters()) {
        const Campaign campaign(mode, profile);
        won += campaign.winsIn(chapter);
        stars += campaign.starsIn(chapter);
        finished += campaign.isFinished(chapter) ? 1 : 0;
    }
    const auto levels = static_cast<int>(Journey::levels().size());
    const auto scenes = static_cast<int>(Journey::chapters().size());
    auto* card = new Card;
    card->content()->setSpacing(2);
    card->content()->addWidget(
        Label::paragraph(won > 0 ? StatisticsScreen::tr("%L1 of %L2 figures folded").arg(won).arg(levels)
                                 : StatisticsScreen::tr("What you fold will stand here"),
                         TextStyle::Title));
    card->content()->addWidget(Label::paragraph(
        Wording::listed({StatisticsScreen::tr("%1 stars").arg(Wording::outOf(stars, kMaxStars * levels)),
                         StatisticsScreen::tr("%L1 of %L2 scenes finished").arg(finished).arg(scenes)}),
        TextStyle::Small));
    card->content()->addWidget(new FigureShelves(profile));
    return card;
}

/// Side by side, for each mode that has been practised.
QLayout* ratingsOf(const Profile& profile) {
    auto* row = new QHBoxLayout;
    for (const Mode mode : kModes) {
        if (profile.practice().rating(mode).games > 0) {
            auto* card = new RatingCard;
            card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
            card->showRating(profile, mode);
            row->addWidget(card, 1);
        }
    }
    return row;
}

} // namespace

StatisticsScreen::StatisticsScreen(Profile& profile, const Clock& clock)
    : recent_(new RecentCard(profile)),
      history_(new QWidget),
      days_(new DaysChart(tr("Days played"))),
      foldsOverPar_(new BarChart(tr("Folds over par"))) {
    setAccessibleName(tr("Statistics"));
    auto* charts = new QHBoxLayout;
    charts->addWidget(cardOf(days_), 3);
    charts->addWidget(cardOf(foldsOverPar_), 2);
    auto* column = new QVBoxLayout(history_);
    column->setContentsMargins({});
    column->setSpacing(kGap);
    column->addLayout(makeTotals(profile));
    column->addLayout(charts);
    body()->addWidget(foldedCardOf(profile));
    body()->addWidget(recent_);
    body()->addWidget(history_);
    body()->addLayout(ratingsOf(profile));
    body()->addStretch();

    connect(recent_, &RecentCard::playRequested, this, &StatisticsScreen::playRequested);
    connect(recent_, &RecentCard::reviewRequested, this, &StatisticsScreen::reviewRequested);

    setHistory({}, clock.today());
    whenFinished(profile.wins().statistics(), this,
                 [this, &clock](const Statistics& history) { setHistory(history, clock.today()); });
}

void StatisticsScreen::showEvent(QShowEvent* /*event*/) {
    recent_->refresh();
}

QLayout* StatisticsScreen::makeTotals(const Profile& profile) {
    auto* row = new FlowRow;
    wins_ = addTotal(row, tr("Puzzles won"));
    perfectWins_ = addTotal(row, tr("With three stars"));
    cleanWins_ = addTotal(row, tr("Clean wins"));
    addTotal(row, tr("Daily streak"))->setText(QLocale().toString(profile.wins().streak()));
    addTotal(row, tr("Longest streak"))
        ->setText(QLocale().toString(longestStreak(profile.wins().dailyResults())));
    return row;
}

void StatisticsScreen::setHistory(const Statistics& statistics, Date today) {
    history_->setVisible(statistics.wins > 0);
    wins_->setText(QLocale().toString(statistics.wins));
    perfectWins_->setText(QLocale().toString(statistics.perfectWins));
    cleanWins_->setText(QLocale().toString(statistics.cleanWins));
    days_->setDays(today, statistics.winsByDay);

    const auto& counts = statistics.winsByFoldsOverPar;
    const double most = std::max(1, std::ranges::max(counts));
    std::vector<BarChart::Bar> bars;
    for (int over = 0; over < std::ssize(counts); ++over) {
        bars.push_back({tr("%L1 over").arg(over), counts[over] / most, QLocale().toString(counts[over])});
    }
    bars.front().label = tr("At par");
    bars.back().label = tr("%L1 or more over").arg(counts.size() - 1);
    foldsOverPar_->setBars(bars);
}

} // namespace orime
