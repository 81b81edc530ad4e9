#include "app/ui/screens/online/ranking_summary.h"

#include "app/player/clock.h"

namespace orime {

RankingSummary::RankingSummary()
    : earlier_(makeStep(QStringLiteral("‹"), tr("Earlier day"), -1)),
      later_(makeStep(QStringLiteral("›"), tr("Later day"), 1)),
      title_(new Label({}, TextStyle::Strong)),
      players_(new Label({}, TextStyle::Small)),
      target_(new FigureView),
      histogram_(new BarChart(tr("Players by result"))),
      rules_(Label::paragraph(
          tr("Points come from ranked play: 10 × par × stars for each of a day’s first five puzzles."))) {
    auto* titles = new QVBoxLayout;
    titles->setSpacing(0);
    for (Label* label : {title_, players_}) {
        label->setAlignment(Qt::AlignCenter);
        titles->addWidget(label);
    }
    auto* top = new QHBoxLayout;
    top->addWidget(earlier_);
    top->addLayout(titles, 1);
    top->addWidget(later_);
    target_->setAccessibleName(tr("The day’s target"));
    target_->setInPaperColour(true);
    target_->setMaximumHeight(260);
    rules_->setTone(Tone::Muted);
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
    title_->setText(QLocale().toString(toQDate(date), tr("ddd d MMMM", "the format of a ranking’s day")));
    target_->setFigure(dailyPuzzle(date, mode).goal->figure());
    if (isLatest && later_->hasFocus()) {
        earlier_->setFocus();
    }
    later_->setEnabled(!isLatest);
}

void RankingSummary::showPoints(protocol::Period period) {
    setDaily(false);
    title_->setText(period == protocol::Period::Week ? tr("Points this week") : tr("Points of all time"));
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

Button* RankingSummary::makeStep(const QString& face, const QString& name, int days) {
    auto* button = new Button(face);
    button->setAccessibleName(name);
    button->setFixedWidth(kTouchSize);
    connect(button, &Button::clicked, this, [this, days] { emit dayStepped(days); });
    return button;
}

void RankingSummary::setDaily(bool isDaily) {
    for (QWidget* widget : std::initializer_list<QWidget*>{earlier_, later_, target_, histogram_}) {
        widget->setVisible(isDaily);
    }
    rules_->setVisible(!isDaily);
}

} // namespace orime
