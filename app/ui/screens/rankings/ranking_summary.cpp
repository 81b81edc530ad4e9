#include "app/ui/screens/rankings/ranking_summary.h"

#include "app/player/records/clock.h"

namespace orime {

RankingSummary::RankingSummary()
    : days_(new Stepper(tr("Earlier day"), tr("Later day"))),
      title_(new Label({}, TextStyle::Strong)),
      players_(new Label({}, TextStyle::Small)),
      target_(new FigureView),
      histogram_(new BarChart(tr("Players by result"))),
      rules_(Label::paragraph({})) {
    title_->setAlignment(Qt::AlignCenter);
    players_->setAlignment(Qt::AlignCenter);
    auto* top = new QVBoxLayout;
    top->setSpacing(0);
    top->addWidget(days_);
    top->addWidget(title_);
    top->addWidget(players_);
    connect(days_, &Stepper::stepped, this, &RankingSummary::dayStepped);
    target_->setAccessibleName(tr("The day’s target"));
    target_->setInPaperColour(true);
    target_->setMaximumHeight(260);
    rules_->setEmphasis(Emphasis::Muted);
    rules_->setAlignment(Qt::AlignHCenter);

    content()->setSpacing(kGap);
    content()->addLayout(top);
    content()->addWidget(target_, 100);
    content()->addWidget(histogram_);
    content()->addWidget(rules_);
    content()->addStretch(1);
}

void RankingSummary::showDaily(Date date, Mode mode, bool isLatest) {
    setDaily(true);
    days_->showPlace(QLocale().toString(toQDate(date), tr("ddd d MMMM", "the format of a ranking’s day")),
                     true, !isLatest);
    target_->setFigure(dailyPuzzle(date, mode).goal->figure());
}

void RankingSummary::showOther(RankingKind kind) {
    setDaily(false);
    if (kind == RankingKind::Rating) {
        title_->setText(tr("Rating"));
        rules_->setText(tr("A rating follows the stars of each ranked puzzle, and how hard it was. The table "
                           "lists those who have played %1 or more.")
                            .arg(protocol::kGamesToBeListed));
    } else {
        title_->setText(kind == RankingKind::WeekPoints ? tr("Points this week") : tr("Points of all time"));
        rules_->setText(
            tr("Points come from ranked play: 10 × par × stars for each of a day’s first five puzzles."));
    }
}

void RankingSummary::showRanking(const protocol::Ranking* ranking) {
    players_->setText(ranking != nullptr ? tr("%n player(s)", nullptr, ranking->players) : QString());
    const bool isDaily = ranking != nullptr && ranking->par;
    const auto counts = isDaily ? ranking->bars() : std::array<std::int64_t, protocol::kBars>{};
    const int own = isDaily && ranking->you ? protocol::barOf(ranking->you->score, *ranking->par) : -1;
    const auto longest = static_cast<double>(std::max<std::int64_t>(std::ranges::max(counts), 1));
    const std::array<QString, protocol::kBars> labels{tr("Par"), tr("+1 fold"), tr("+2 folds"),
                                                      tr("+3 or more"), tr("With hints")};
    std::vector<BarChart::Bar> bars;
    for (int bar = 0; bar < protocol::kBars; ++bar) {
        bars.push_back({bar == own ? tr("%1 (you)").arg(labels[bar]) : labels[bar],
                        static_cast<double>(counts[bar]) / longest, QLocale().toString(counts[bar])});
    }
    histogram_->setBars(std::move(bars));
}

void RankingSummary::setDaily(bool isDaily) {
    for (QWidget* widget : std::initializer_list<QWidget*>{days_, target_, histogram_}) {
        widget->setVisible(isDaily);
    }
    title_->setVisible(!isDaily);
    rules_->setVisible(!isDaily);
}

} // namespace orime
