#pragma once

#include <vector>

#include <QFutureWatcher>

#include "app/player/progress/results.h"
#include "app/ui/common/controls/card.h"
#include "app/ui/common/controls/label.h"
#include "app/ui/common/results/charts.h"

namespace orime {

class Profile;

/// A line through the rating after each puzzle, over the bands of the pars.
class RatingChart : public Chart {
    Q_OBJECT

public:
    RatingChart();

    /// The oldest first.
    void setHistory(std::vector<RatingPoint> history);

protected:
    void paintChart(QPainter& painter, const QRectF& area) const override;

private:
    double heightOf(int rating, const QRectF& plot) const;
    void paintBands(QPainter& painter, const QRectF& area, const QRectF& plot) const;
    void paintLine(QPainter& painter, const QRectF& plot) const;

    std::vector<RatingPoint> history_;
    int lowest_ = 0;
    int highest_ = 0;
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
