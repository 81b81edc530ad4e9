#include "app/ui/screens/statistics/statistics_screen.h"

#include <QLocale>

#include "app/player/async/when_finished.h"
#include "app/player/progress/campaign.h"
#include "app/player/progress/mode_names.h"
#include "app/player/records/daily.h"
#include "app/ui/common/controls/card.h"
#include "app/ui/common/controls/flow_row.h"
#include "app/ui/progress/charts.h"
#include "app/ui/progress/rating_card.h"
#include "app/ui/puzzles/wording.h"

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

Chart* starsByChapter(Mode mode, const Profile& profile) {
    const Campaign campaign(mode, profile);
    std::vector<BarChart::Bar> bars;
    for (int chapter = 0; chapter < campaign.chapters(); ++chapter) {
        const int stars = campaign.starsIn(chapter);
        const int most = campaign.mostStarsIn(chapter);
        bars.push_back({Wording::chapterTitle(mode, chapter), static_cast<double>(stars) / most,
                        Wording::outOf(stars, most)});
    }
    auto* chart = new BarChart(StatisticsScreen::tr("Stars by chapter: %1").arg(titleOf(mode)));
    chart->setBars(bars);
    return chart;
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
    : days_(new DaysChart(tr("Days played"))), foldsOverPar_(new BarChart(tr("Folds over par"))) {
    setAccessibleName(tr("Statistics"));
    auto* page = new QWidget;
    auto* grid = new QGridLayout(page);
    grid->setContentsMargins({});
    grid->setSpacing(kGap);
    grid->addLayout(makeTotals(profile), 0, 0, 1, 2);
    grid->addWidget(cardOf(days_), 1, 0, 1, 2);
    grid->addLayout(ratingsOf(profile), 2, 0, 1, 2);
    const std::array columns{new QVBoxLayout, new QVBoxLayout};
    columns[0]->addWidget(cardOf(foldsOverPar_));
    for (std::size_t mode = 0; mode < kModes.size(); ++mode) {
        columns[(mode + 1) % columns.size()]->addWidget(cardOf(starsByChapter(kModes[mode], profile)));
    }
    grid->addLayout(columns[0], 3, 0);
    grid->addLayout(columns[1], 3, 1);
    grid->setRowStretch(4, 1);
    body()->addWidget(page);

    setHistory({}, clock.today());
    whenFinished(profile.wins().statistics(), this,
                 [this, &clock](const Statistics& history) { setHistory(history, clock.today()); });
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
