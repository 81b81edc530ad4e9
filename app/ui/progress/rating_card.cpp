#include "app/ui/progress/rating_card.h"

#include <algorithm>
#include <utility>

#include <QPainter>

#include "app/player/profile/profile.h"
#include "app/player/progress/mode_names.h"
#include "app/ui/progress/rating_plot.h"
#include "app/ui/puzzles/wording.h"

namespace orime {
namespace {

constexpr int kRatingChartLines = 10;

/// Rating points of room above and below the line. It is half the way between two bands, so one is in sight.
constexpr int kRatingHeadroom = 100;

QString dayOf(const RatingPoint& point) {
    return QLocale().toString(toQDate(point.day), QLocale::ShortFormat);
}

} // namespace

RatingChart::RatingChart() : Chart({}) {
    setAreaHeight(kRatingChartLines * fontMetrics().lineSpacing());
}

void RatingChart::setHistory(std::vector<RatingPoint> history) {
    history_ = std::move(history);
    QString spoken;
    if (!history_.empty()) {
        const auto [low, high] = std::ranges::minmax(history_, {}, &RatingPoint::rating);
        spoken = tr("From %L1 on %2 to %L3 now. Lowest %L4, highest %L5.")
                     .arg(history_.front().rating)
                     .arg(dayOf(history_.front()))
                     .arg(history_.back().rating)
                     .arg(low.rating)
                     .arg(high.rating);
    }
    setAccessibleDescription(spoken);
    update();
}

void RatingChart::paintChart(QPainter& painter, const QRectF& area) const {
    if (history_.empty()) {
        return;
    }
    const int line = fontMetrics().lineSpacing();
    const int labels = fontMetrics().horizontalAdvance(Wording::par(kMostRatedPar)) + kGap;
    const RatingPlot plot(history_, area.adjusted(labels, line / 2.0, -kGap / 2.0, -line * 1.5),
                          kRatingHeadroom);
    paintBands(painter, area, plot);
    painter.setPen(QPen(theme().front, 2.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(plot.line());
    painter.setBrush(theme().front);
    painter.drawEllipse(plot.line().back(), 3, 3);

    const QString first = dayOf(history_.front());
    const QString last = dayOf(history_.back());
    painter.setPen(theme().muted);
    painter.drawText(area, Qt::AlignBottom | Qt::AlignRight, last);
    if (first != last && fontMetrics().horizontalAdvance(first + last) + kGap <= area.width()) {
        painter.drawText(area, Qt::AlignBottom | Qt::AlignLeft, first);
    }
}

void RatingChart::paintBands(QPainter& painter, const QRectF& area, const RatingPlot& plot) const {
    for (int par = 1; par <= kMostRatedPar; ++par) {
        const int rating = startingBand(par).rounded();
        if (!plot.shows(rating)) {
            continue;
        }
        const double y = plot.heightOf(rating);
        painter.setPen(QPen(theme().track, 1.5));
        painter.drawLine(QPointF(plot.area().left(), y), QPointF(plot.area().right(), y));
        painter.setPen(theme().muted);
        painter.drawText(QRectF(area.left(), y, area.width(), 0), Qt::AlignVCenter | Qt::TextDontClip,
                         Wording::par(par));
    }
}

RatingCard::RatingCard()
    : caption_(new Label({}, TextStyle::Caption)),
      value_(new Label({}, TextStyle::Display)),
      games_(new Label({}, TextStyle::Small)),
      chart_(new RatingChart) {
    caption_->setWordWrap(true);
    content()->setSpacing(2);
    content()->addWidget(caption_);
    content()->addWidget(value_);
    content()->addWidget(games_);
    content()->addStretch();
    content()->addWidget(chart_);
    content()->addStretch();
    connect(&reading_, &QFutureWatcherBase::finished, this,
            [this] { chart_->setHistory(reading_.result()); });
}

void RatingCard::showRating(const Profile& profile, Mode mode) {
    const Rating rating = profile.practice().rating(mode);
    caption_->setText(tr("Practice rating: %1").arg(titleOf(mode)));
    value_->setText(QLocale().toString(rating.rounded()));
    value_->setAccessibleDescription(caption_->text());
    games_->setText(rating.games > 0 ? tr("after %n puzzle(s)", nullptr, rating.games)
                                     : tr("where everyone starts"));
    chart_->setAccessibleName(caption_->text());
    chart_->setHistory({});
    reading_.setFuture(profile.practice().ratingHistory(mode));
}

} // namespace orime
