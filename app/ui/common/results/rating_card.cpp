#include "app/ui/common/results/rating_card.h"

#include <algorithm>
#include <utility>

#include <QPainter>

#include "app/player/progress/mode_names.h"
#include "app/player/progress/profile.h"
#include "app/ui/common/wording.h"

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
        history_.insert(history_.begin(), {history_.front().day, Rating().rounded()});
        const auto [low, high] = std::ranges::minmax(history_, {}, &RatingPoint::rating);
        lowest_ = low.rating - kRatingHeadroom;
        highest_ = high.rating + kRatingHeadroom;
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
    const QRectF plot = area.adjusted(labels, line / 2.0, -kGap / 2.0, -line * 1.5);
    paintBands(painter, area, plot);
    paintLine(painter, plot);

    const QString first = dayOf(history_.front());
    const QString last = dayOf(history_.back());
    painter.setPen(theme().muted);
    painter.drawText(area, Qt::AlignBottom | Qt::AlignRight, last);
    if (first != last && fontMetrics().horizontalAdvance(first + last) + kGap <= area.width()) {
        painter.drawText(area, Qt::AlignBottom | Qt::AlignLeft, first);
    }
}

double RatingChart::heightOf(int rating, const QRectF& plot) const {
    return plot.bottom() - plot.height() * (rating - lowest_) / (highest_ - lowest_);
}

void RatingChart::paintBands(QPainter& painter, const QRectF& area, const QRectF& plot) const {
    for (int par = 1; par <= kMostRatedPar; ++par) {
        const int rating = startingBand(par).rounded();
        if (rating < lowest_ || rating > highest_) {
            continue;
        }
        const double y = heightOf(rating, plot);
        painter.setPen(QPen(theme().track, 1.5));
        painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y));
        painter.setPen(theme().muted);
        painter.drawText(QRectF(area.left(), y, area.width(), 0), Qt::AlignVCenter | Qt::TextDontClip,
                         Wording::par(par));
    }
}

void RatingChart::paintLine(QPainter& painter, const QRectF& plot) const {
    // A long history has more puzzles than the chart has pixels.
    constexpr int kLeastPitch = 2;
    const auto last = std::ssize(history_) - 1;
    const auto steps = std::clamp<std::ptrdiff_t>(static_cast<int>(plot.width()) / kLeastPitch, 1, last);
    QPolygonF points;
    for (std::ptrdiff_t step = 0; step <= steps; ++step) {
        points << QPointF(plot.left() + plot.width() * static_cast<double>(step) / static_cast<double>(steps),
                          heightOf(history_[last * step / steps].rating, plot));
    }
    painter.setPen(QPen(theme().front, 2.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(points);
    painter.setBrush(theme().front);
    painter.drawEllipse(points.back(), 3, 3);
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
    const Rating rating = profile.practiceRating(mode);
    caption_->setText(tr("Practice rating: %1").arg(titleOf(mode)));
    value_->setText(QLocale().toString(rating.rounded()));
    value_->setAccessibleDescription(caption_->text());
    games_->setText(rating.games > 0 ? tr("after %n puzzle(s)", nullptr, rating.games)
                                     : tr("where everyone starts"));
    chart_->setAccessibleName(caption_->text());
    chart_->setHistory({});
    reading_.setFuture(profile.ratingHistory(mode));
}

} // namespace orime
