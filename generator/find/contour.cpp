#include "generator/find/contour.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "generator/find/ring_tools.h"

namespace orime {
namespace {

/// A bend is measured between the points this many steps before and after.
constexpr int kBendSteps = 4;

// What a difference in heading or in bend counts for, beside one in place. Places are in radii of the
// outline.
constexpr double kHeadingWeight = 0.2;
constexpr double kBendWeight = 0.25;

/// How much more a point counts for each radian that it bends.
constexpr float kStressOnBends = 4;

/// Points fall differently on two copies of one shape, so a miss as small as this is none.
constexpr float kSlack = 0.008F;

/// The miss at which the likeness is a half.
constexpr double kHalfLikeMiss = 0.06;

/// A cat that is a little wider is still a cat, so this share of a difference in proportions is forgiven.
constexpr double kStretch = 0.5;

Point pointOf(const Ring& points, int index) {
    return points[(index + Contour::kPoints) % Contour::kPoints];
}

/// In radians: positive at a tip, and negative in a notch.
double bendAt(const Ring& points, int index) {
    const Point in = points[index] - pointOf(points, index - kBendSteps);
    const Point out = pointOf(points, index + kBendSteps) - points[index];
    return std::atan2(in.x * out.y - in.y * out.x, dot(in, out));
}

} // namespace

Landmarks landmarksOf(const Ring& ring) {
    constexpr double kLeastTip = 0.9;
    constexpr double kLeastNotch = 0.4;
    const Ring points = evenlyAlong(ring, Contour::kPoints);
    Landmarks landmarks;
    for (int i = 0; i < Contour::kPoints; ++i) {
        const Point across = (pointOf(points, i - kBendSteps) + pointOf(points, i + kBendSteps)) * 0.5;
        if (const double bend = bendAt(points, i); bend > kLeastTip) {
            landmarks.tips.push_back(points[i] + (across - points[i]) * 0.4);
        } else if (bend < -kLeastNotch) {
            landmarks.notches.push_back(across);
        }
    }
    return landmarks;
}

Contour::Contour(const Ring& ring) {
    Ring points = evenlyAlong(ring, kPoints);
    Point middle;
    for (const Point point : points) {
        middle = middle + point * (1.0 / kPoints);
    }
    Point spread;
    for (Point& point : points) {
        point = point - middle;
        spread = spread + Point{point.x * point.x, point.y * point.y} * (1.0 / kPoints);
    }
    const double radius = std::sqrt(spread.x + spread.y);
    const double stretch = std::pow(spread.y / spread.x, kStretch / 4);
    for (Point& point : points) {
        point = Point{point.x * stretch, point.y / stretch} * (1 / radius);
    }
    for (int i = 0; i < kPoints; ++i) {
        const Point chord = pointOf(points, i + 1) - pointOf(points, i - 1);
        const Point heading = chord * (kHeadingWeight / std::max(lengthOf(chord), 1e-9));
        x_[i] = static_cast<float>(points[i].x);
        y_[i] = static_cast<float>(points[i].y);
        headingX_[i] = static_cast<float>(heading.x);
        headingY_[i] = static_cast<float>(heading.y);
        bend_[i] = static_cast<float>(kBendWeight * bendAt(points, i));
    }
}

Contour Contour::turned(Symmetry symmetry) const {
    const auto negateIf = [](bool isWanted, Values& values) {
        std::ranges::transform(values, values.begin(),
                               [=](float value) { return isWanted ? -value : value; });
    };
    Contour image = *this;
    negateIf(symmetry.mirrorsX, image.x_);
    negateIf(symmetry.mirrorsY, image.y_);
    // A mirror image runs the other way round, to stay anticlockwise.
    negateIf(symmetry.mirrorsX != symmetry.isMirror(), image.headingX_);
    negateIf(symmetry.mirrorsY != symmetry.isMirror(), image.headingY_);
    if (symmetry.swapsAxes) {
        std::swap(image.x_, image.y_);
        std::swap(image.headingX_, image.headingY_);
    }
    return image;
}

float Contour::missIn(const Contour& other) const {
    const auto squared = [](float value) { return value * value; };
    Values least{};
    least.fill(std::numeric_limits<float>::max());
    for (int j = 0; j < kPoints; ++j) {
        for (int i = 0; i < kPoints; ++i) {
            const float miss = squared(x_[i] - other.x_[j]) + squared(y_[i] - other.y_[j]) +
                               squared(headingX_[i] - other.headingX_[j]) +
                               squared(headingY_[i] - other.headingY_[j]) +
                               squared(bend_[i] - other.bend_[j]);
            least[i] = miss < least[i] ? miss : least[i];
        }
    }
    float misses = 0;
    float weights = 0;
    for (int i = 0; i < kPoints; ++i) {
        const float weight = 1 + kStressOnBends * std::abs(bend_[i]) / static_cast<float>(kBendWeight);
        misses += weight * std::max(0.0F, least[i] - kSlack);
        weights += weight;
    }
    return misses / weights;
}

double likenessOf(const Contour& first, const Contour& second) {
    const double miss = (first.missIn(second) + second.missIn(first)) / 2;
    return kHalfLikeMiss / (kHalfLikeMiss + miss);
}

} // namespace orime
