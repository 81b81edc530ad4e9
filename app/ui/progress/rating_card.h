#pragma once

#include <vector>

#include <QFutureWatcher>

#include "app/player/records/results.h"
#include "app/ui/common/controls/card.h"
#include "app/ui/common/controls/label.h"
#include "app/ui/progress/charts.h"

namespace orime {

class Profile;
class RatingPlot;

/// A line through the rating after each puzzle, over the bands of the pars.
class RatingChart : public Chart {
    Q_OBJECT

public:
    RatingChart();

    /// As Practice::ratingHistory gives it.
    void setHistory(std::vector<RatingPoint> history);

protected:
    void paintChart(QPainter& painter, const QRectF& area) const override;

private:
    void paintBands(QPainter& painter, const QRectF& area, const RatingPlot& plot) const;

    std::vector<RatingPoint> history_;
};

/// One mode's practice rating, and how it came about.
class RatingCard : public Card {
    Q_OBJECT

public:
    RatingCard();

    /// The chart follows when its history has been read.
    void showRating(const Profile& profile, Mode mode);

private:
    Label* caption_;
    Label* value_;
    Label* games_;
    RatingChart* chart_;
    QFutureWatcher<std::vector<RatingPoint>> reading_;
};

} // namespace orime
