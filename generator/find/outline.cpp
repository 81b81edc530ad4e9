#include "generator/find/outline.h"

#include <algorithm>
#include <cmath>
#include <locale>
#include <sstream>
#include <utility>

#include "generator/find/ring_tools.h"

namespace orime {
namespace {

/// One triangle of the lattice, in cells. No paper is smaller.
constexpr double kLeastEnclosed = 0.25;

void refuseIfTooLarge(const Ring& drawn) {
    if (drawn.size() > Outline::kMaxCorners) {
        throw BadOutline(BadOutline::Cause::TooLarge, "the outline has " + std::to_string(drawn.size()) +
                                                          " corners; the most is " +
                                                          std::to_string(Outline::kMaxCorners));
    }
    const auto isFinite = [](Point corner) { return std::isfinite(corner.x) && std::isfinite(corner.y); };
    const Box bounds = drawn.empty() ? Box() : boundsOf(drawn);
    if (!std::ranges::all_of(drawn, isFinite) ||
        std::max(bounds.width(), bounds.height()) > Outline::kMaxSide) {
        throw BadOutline(BadOutline::Cause::TooLarge,
                         "the outline is too large: it may be " + std::to_string(Outline::kMaxSide) +
                             " wide and high, and the sheet is " + std::to_string(kSquareSize));
    }
}

} // namespace

Outline::Outline(const Ring& drawn) {
    refuseIfTooLarge(drawn);
    corners_ = trueCornersOf(drawn);
    if (const std::optional<Crossing> crossing = firstCrossingOf(corners_)) {
        std::ostringstream message;
        message.imbue(std::locale::classic());
        message << "the outline crosses itself at " << crossing->place.x << ',' << crossing->place.y;
        throw BadOutline(BadOutline::Cause::Crosses, message.str(), crossing->place);
    }
    const double area = signedAreaOf(corners_);
    if (std::abs(area) < kLeastEnclosed) {
        throw BadOutline(BadOutline::Cause::Empty,
                         "the outline is empty: it needs three corners or more, around a quarter of a cell "
                         "at least");
    }
    if (area < 0) {
        std::ranges::reverse(corners_);
    }
    const auto leftThenLow = [](Point corner) { return std::pair(corner.x, corner.y); };
    std::ranges::rotate(corners_, std::ranges::min_element(corners_, {}, leftThenLow));
}

} // namespace orime
