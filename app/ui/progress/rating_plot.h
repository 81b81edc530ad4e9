#pragma once

#include <vector>

#include <QPolygonF>
#include <QRectF>

#include "app/player/records/results.h"

namespace orime {

/// Where a history of two ratings or more lies in a rectangle.
class RatingPlot {
public:
    /// `headroom` is the rating points of room above and below the line, at least 1.
    RatingPlot(const std::vector<RatingPoint>& history, const QRectF& area, int headroom);

    const QRectF& area() const { return area_; }
    const QPolygonF& line() const { return line_; }
    bool shows(int rating) const { return lowest_ <= rating && rating <= highest_; }
    double heightOf(int rating) const;

private:
    QRectF area_;
    int lowest_;
    int highest_;
    QPolygonF line_;
};

} // namespace orime
