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

Card* totalOf(const QString& caption, int total) {
    auto* card = new Card(caption);
    card->content()->setContentsMargins(kGap, kGap, 4, kGap);
    auto* number = new Label(QLocale().toString(total), TextStyle::Display);
    number->setAccessibleDescription(caption);
    card->content()->addWidget(number);
    return card;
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

Chart* foldsOverParOf(const Statistics& history) {
    const auto& counts = history.winsByFoldsOverPar;
    const double most = std::max(1, std::ranges::max(counts));
    std::vector<BarChart::Bar> bars;
    for (int over = 0; over < std::ssize(counts); ++over) {
        bars.push_back({StatisticsScreen::tr("%L1 over").arg(over), counts[over] / most,
                        QLocale().toString(counts[over])});
    }
    bars.front().label = StatisticsScreen::tr("At par");
    bars.back().label = StatisticsScreen::tr("%L1 or more over").arg(counts.size() - 1);
    auto* chart = new BarChart(StatisticsScreen::tr("Folds over par"));
    chart->setBars(bars);
    return chart;
}

void addHistory(QVBoxLayout& column, const Statistics& history, const Wins& wins, Date today) {
    auto* totals = new FlowRow;
    column.addLayout(totals);
    totals->addWidget(totalOf(StatisticsScreen::tr("Puzzles won"), history.wins), 1);
    totals->addWidget(totalOf(StatisticsScreen::tr("With three stars"), history.perfectWins), 1);
    totals->addWidget(totalOf(StatisticsScreen::tr("Clean wins"), history.cleanWins), 1);
    totals->addWidget(totalOf(StatisticsScreen::tr("Daily streak"), wins.streak()), 1);
    totals->addWidget(totalOf(StatisticsScreen::tr("Longest streak"), longestStreak(wins.dailyResults())), 1);

    auto* days = new DaysChart(StatisticsScreen::tr("Days played"));
    days->setDays(today, history.winsByDay);
    auto* charts = new QHBoxLayout;
    column.addLayout(charts);
    charts->addWidget(cardOf(days), 3);
    charts->addWidget(cardOf(foldsOverParOf(history)), 2);
}

} // namespace

StatisticsScreen::StatisticsScreen(Profile& profile, const Clock& clock) : profile_(profile), clock_(clock) {
    setAccessibleName(tr("Statistics"));
    connect(&profile, &Profile::progressChanged, this, [this] { isStale_ = true; });
    body()->addStretch();
    fill();
}

void StatisticsScreen::showEvent(QShowEvent* /*event*/) {
    if (std::exchange(isStale_, false)) {
        fill();
        cards_->show();
    }
}

void StatisticsScreen::fill() {
    delete std::exchange(cards_, new QWidget);
    auto* recent = new RecentCard(profile_);
    connect(recent, &RecentCard::playRequested, this, &StatisticsScreen::playRequested);
    connect(recent, &RecentCard::reviewRequested, this, &StatisticsScreen::reviewRequested);
    auto* column = new QVBoxLayout(cards_);
    column->setContentsMargins({});
    column->setSpacing(kGap);
    column->addWidget(foldedCardOf(profile_));
    column->addWidget(recent);
    body()->insertWidget(0, cards_);
    whenFinished(profile_.wins().statistics(), cards_, [this, column](const Statistics& history) {
        if (history.wins > 0) {
            addHistory(*column, history, profile_.wins(), clock_.today());
        }
        column->addLayout(ratingsOf(profile_));
    });
}

} // namespace orime
