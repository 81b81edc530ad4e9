#include "app/ui/screens/home/practice_card.h"

#include <algorithm>

#include <QPainter>

#include "app/player/progress/mode_names.h"
#include "app/player/progress/practice.h"

namespace orime {

PracticeCard::PracticeCard(const Profile& profile)
    : FeatureCard(tr("Practice")), profile_(profile), rating_(new Label({}, TextStyle::Display)) {
    setPicture(figureOf(Paper({{Direction::SW, 13}, {Direction::NE, 3}})));
    setMinimumWidth(200);
    content()->insertWidget(1, rating_);
    rating_->hide();
    connect(&reading_, &QFutureWatcherBase::finished, this, [this] { setHistory(reading_.result()); });
}

void PracticeCard::refresh() {
    const PracticeChoice choice = PracticeChoice::of(profile_);
    const Rating rating = profile_.practiceRating(choice.mode);
    rating_->setVisible(rating.games > 0);
    if (rating.games == 0) {
        setHistory({});
        setLine(choice.par ? tr("endless, at par %L1").arg(*choice.par) : tr("endless, at your level"));
        return;
    }
    const QString meaning = tr("%1 rating").arg(titleOf(choice.mode));
    rating_->setText(QLocale().toString(rating.rounded()));
    setLine(meaning);
    button()->setAccessibleDescription(meaning + ' ' + rating_->text());
    reading_.setFuture(profile_.ratingHistory(choice.mode));
}

void PracticeCard::setHistory(const std::vector<RatingPoint>& history) {
    constexpr std::ptrdiff_t kMostPoints = 20;
    course_.clear();
    if (!history.empty()) {
        course_.push_back(Rating().rounded());
        std::ranges::transform(history, std::back_inserter(course_), &RatingPoint::rating);
        course_.erase(course_.begin(), course_.end() - std::min(std::ssize(course_), kMostPoints));
    }
    update();
}

void PracticeCard::paintPicture(QPainter& painter, const QRectF& square) const {
    if (rating_->isHidden()) {
        FeatureCard::paintPicture(painter, square);
        return;
    }
    if (course_.empty()) {
        return;
    }
    const auto [lowest, highest] = std::ranges::minmax(course_);
    const QRectF plot = square.adjusted(0, square.height() / 5, 0, -square.height() / 5);
    const double pitch = plot.width() / static_cast<double>(course_.size() - 1);
    QPolygonF points;
    for (const int rating : course_) {
        points << QPointF(plot.left() + pitch * static_cast<double>(points.size()),
                          plot.bottom() - plot.height() * (rating - lowest) / std::max(highest - lowest, 1));
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme().accent, 2.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(points);
}

} // namespace orime
