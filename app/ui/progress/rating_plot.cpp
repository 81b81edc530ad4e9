#include "app/ui/progress/rating_plot.h"

#include <algorithm>

namespace orime {

RatingPlot::RatingPlot(const std::vector<RatingPoint>& history, const QRectF& area, int headroom)
    : area_(area),
      lowest_(std::ranges::min(history, {}, &RatingPoint::rating).rating - headroom),
      highest_(std::ranges::max(history, {}, &RatingPoint::rating).rating + headroom) {
    // A long history has more puzzles than the area has pixels.
    constexpr int kLeastPitch = 2;
    const auto last = std::ssize(history) - 1;
    const auto steps = std::clamp<std::ptrdiff_t>(static_cast<int>(area.width()) / kLeastPitch, 1, last);
    for (std::ptrdiff_t step = 0; step <= steps; ++step) {
        line_ << QPointF(area.left() + area.width() * static_cast<double>(step) / static_cast<double>(steps),
                         heightOf(history[last * step / steps].rating));
    }
}

double RatingPlot::heightOf(int rating) const {
    return area_.bottom() - area_.height() * (rating - lowest_) / (highest_ - lowest_);
}

} // namespace orime
