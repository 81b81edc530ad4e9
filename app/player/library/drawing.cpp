#include "app/player/library/drawing.h"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include <QStringList>

#include "app/input/corner_text.h"
#include "generator/find/ring_tools.h"
#include "geometry/input_error.h"

namespace orime {
namespace {

// A stored drawing is three lines: this version, this word or nothing, and the corners.
const QString kDrawingVersion = QStringLiteral("1");
const QString kMirrorWord = QStringLiteral("mirror");

constexpr double kMirrorX = kSquareSize / 2.0;

bool liesRight(Point place) {
    return place.x > kMirrorX;
}

double lengthOfLine(const Ring& line) {
    double length = 0;
    for (std::size_t i = 1; i < line.size(); ++i) {
        length += lengthOf(line[i] - line[i - 1]);
    }
    return length;
}

/// The longest stretch of the line that keeps to the left of the mirror.
Ring leftStretchOf(const Ring& line) {
    std::vector<Ring> stretches(1);
    for (std::size_t i = 0; i < line.size(); ++i) {
        if (i > 0 && liesRight(line[i - 1]) != liesRight(line[i])) {
            if (liesRight(line[i - 1])) {
                stretches.emplace_back();
            }
            const Point edge = line[i] - line[i - 1];
            stretches.back().push_back({kMirrorX, line[i].y - edge.y * (line[i].x - kMirrorX) / edge.x});
        }
        if (!liesRight(line[i])) {
            stretches.back().push_back(line[i]);
        }
    }
    Ring longest = *std::ranges::max_element(stretches, {}, lengthOfLine);
    longest.erase(std::unique(longest.begin(), longest.end()), longest.end());
    return longest;
}

/// The line, or its image if it lies more to the right.
Ring leaningLeft(Ring line) {
    if (!line.empty() && liesRight(boundsOf(line).centre())) {
        std::ranges::transform(line, line.begin(), Drawing::imageOf);
    }
    return line;
}

} // namespace

Drawing::Drawing(Ring corners, bool isMirrored) : corners_(std::move(corners)), isMirrored_(isMirrored) {
    for (Point& corner : corners_) {
        corner = onOwnSide(withinArea(corner));
    }
}

Drawing Drawing::decode(const QString& text) {
    const QStringList lines = text.split(u'\n');
    try {
        return lines.size() == 3 && lines[0] == kDrawingVersion
                   ? Drawing(parseCorners(lines[2]), lines[1] == kMirrorWord)
                   : Drawing();
    } catch (const InputError&) {
        return {};
    }
}

QString Drawing::encode() const {
    return QStringList{kDrawingVersion, isMirrored_ ? kMirrorWord : QString(), textOfCorners(corners_)}.join(
        u'\n');
}

Point Drawing::snapped(Point place) {
    // Diagonals cross in the middle of a cell too, but that is seldom meant, so it takes a closer aim.
    constexpr double kReachOfMiddle = 0.25;
    const Point middle{std::floor(place.x) + 0.5, std::floor(place.y) + 0.5};
    return withinArea(lengthOf(middle - place) < kReachOfMiddle
                          ? middle
                          : Point{std::floor(place.x + 0.5), std::floor(place.y + 0.5)});
}

Point Drawing::withinArea(Point place) {
    return {std::clamp(place.x, kArea.min.x, kArea.max.x), std::clamp(place.y, kArea.min.y, kArea.max.y)};
}

Point Drawing::imageOf(Point place) {
    return {2 * kMirrorX - place.x, place.y};
}

Ring Drawing::ring() const {
    Ring whole = corners_;
    for (std::size_t i = isMirrored_ ? corners_.size() : 0; i-- > 0;) {
        if (corners_[i].x != kMirrorX) {
            whole.push_back(imageOf(corners_[i]));
        }
    }
    return whole;
}

std::optional<std::size_t> Drawing::cornerNear(Point place, double reach) const {
    const auto distance = [from = onOwnSide(place)](Point corner) { return lengthOf(corner - from); };
    const auto nearest = std::ranges::min_element(corners_, {}, distance);
    return nearest != corners_.end() && distance(*nearest) <= reach
               ? std::optional<std::size_t>(nearest - corners_.begin())
               : std::nullopt;
}

std::optional<std::size_t> Drawing::edgeNear(Point place, double reach) const {
    for (std::size_t end = 1; end < corners_.size(); ++end) {
        if (distanceToEdge(onOwnSide(place), corners_[end - 1], corners_[end]) <= reach) {
            return end;
        }
    }
    return std::nullopt;
}

Drawing Drawing::withCorner(Point place, std::optional<std::size_t> before) const {
    Ring corners = corners_;
    corners.insert(corners.begin() + static_cast<std::ptrdiff_t>(before.value_or(corners.size())), place);
    return Drawing(corners, isMirrored_);
}

Drawing Drawing::withCornerMoved(std::size_t corner, Point place) const {
    Ring corners = corners_;
    corners.at(corner) = place;
    return Drawing(corners, isMirrored_);
}

Drawing Drawing::withoutCorner(std::size_t corner) const {
    Ring corners = corners_;
    corners.erase(corners.begin() + static_cast<std::ptrdiff_t>(corner));
    return Drawing(corners, isMirrored_);
}

Drawing Drawing::sketched(const Ring& stroke) const {
    constexpr double kTremble = 0.08;
    constexpr double kShareOfSlip = 0.05;
    const Ring line = Drawing(simplifiedLine(stroke, kTremble)).corners();
    return Drawing(isMirrored_ ? leftStretchOf(leaningLeft(line)) : withoutLoops(line, kShareOfSlip),
                   isMirrored_);
}

Drawing Drawing::withMirror(bool isOn) const {
    if (isOn == isMirrored_) {
        return *this;
    }
    if (!isOn) {
        return Drawing(ring());
    }
    // A whole ring is cut open on the side that goes.
    Ring line = leaningLeft(corners_);
    if (const auto right = std::ranges::find_if(line, liesRight); right != line.end()) {
        std::ranges::rotate(line, right);
        line.push_back(line.front());
    }
    return Drawing(leftStretchOf(line), true);
}

Point Drawing::onOwnSide(Point place) const {
    return isMirrored_ && liesRight(place) ? imageOf(place) : place;
}

} // namespace orime
