#include "app/ui/screens/home/practice_card.h"

#include <QPainter>

#include "app/player/progress/mode_names.h"
#include "app/player/progress/practice_choice.h"
#include "app/ui/progress/rating_plot.h"
#include "geometry/sheet.h"

namespace orime {

PracticeCard::PracticeCard(const Profile& profile)
    : FeatureCard(tr("Practice")), profile_(profile), rating_(new Label({}, TextStyle::Display)) {
    setPicture(figureOf(Paper(Sheet::square(), {{Direction::SW, 13}, {Direction::NE, 3}})));
    setMinimumWidth(200);
    content()->insertWidget(1, rating_);
    rating_->hide();
    connect(&reading_, &QFutureWatcherBase::finished, this, [this] {
        history_ = reading_.result();
        update();
    });
}

void PracticeCard::refresh() {
    const PracticeChoice choice = PracticeChoice::of(profile_);
    const Rating rating = profile_.practice().rating(choice.mode);
    rating_->setVisible(rating.games > 0);
    if (rating.games == 0) {
        setLine(choice.par ? tr("endless, at par %L1").arg(*choice.par) : tr("endless, at your level"));
        return;
    }
    const QString meaning = tr("%1 rating").arg(titleOf(choice.mode));
    rating_->setText(QLocale().toString(rating.rounded()));
    setLine(meaning);
    button()->setAccessibleDescription(meaning + ' ' + rating_->text());
    constexpr int kMostPoints = 20;
    reading_.setFuture(profile_.practice().ratingHistory(choice.mode, kMostPoints));
}

void PracticeCard::paintPicture(QPainter& painter, const QRectF& square) const {
    if (rating_->isHidden()) {
        FeatureCard::paintPicture(painter, square);
        return;
    }
    if (history_.empty()) {
        return;
    }
    const RatingPlot plot(history_, square.adjusted(0, square.height() / 5, 0, -square.height() / 5), 1);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme().accent, 2.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(plot.line());
}

} // namespace orime
