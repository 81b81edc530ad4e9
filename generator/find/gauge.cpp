#include "generator/find/gauge.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include "generator/find/coverage.h"
#include "geometry/sheet.h"

namespace orime {
namespace {

/// From one size of the ladder to the next.
constexpr double kAreaRatio = 1.06;

/// The share of its estimate that paper loses if it misses all tips, or fills all notches.
constexpr double kCostOfTips = 0.4;
constexpr double kCostOfNotches = 0.4;

/// One stray landmark must not stand for all.
constexpr int kFewestLandmarks = 4;

// How finely edges are followed; see coverageOf().
constexpr int kRoughSteps = 4;
constexpr int kFineSteps = 128;

double scaleAt(int step) {
    return std::pow(kAreaRatio, step / 2.0);
}

/// To the nearest whole number, a half going up.
int nearestTo(double value) {
    constexpr int kAboveAnyShift = 1 << 12; // a cast rounds down only what is positive
    return static_cast<int>(value + (kAboveAnyShift + 0.5)) - kAboveAnyShift;
}

int stepOfRatio(double ofAreas) {
    return nearestTo(std::log(ofAreas) / std::log(kAreaRatio));
}

/// The triangles in which those of the points lie that are on the board.
Lattice trianglesAt(const Ring& points) {
    Lattice triangles;
    for (const Point point : points) {
        const Point cell{std::floor(point.x), std::floor(point.y)};
        if (std::min(cell.x, cell.y) >= kBoardMin && std::max(cell.x, cell.y) < kBoardMax) {
            const Point within = point - cell;
            // The sides are numbered so that each diagonal decides one binary digit.
            const int side = (within.x + within.y > 1 ? 2 : 0) + (within.x > within.y ? 1 : 0);
            triangles.add(kTrianglesInCell *
                              static_cast<int>(kBoardSize * (cell.y - kBoardMin) + cell.x - kBoardMin) +
                          side);
        }
    }
    return triangles;
}

} // namespace

Gauge::Gauge(const Outline& outline, Sizing sizing, const Landmarks& landmarks)
    : origin_(boundsOf(outline.corners()).min),
      corners_(Pose{.shift = origin_ * -1}.apply(outline.corners())),
      landmarks_{Pose{.shift = origin_ * -1}.apply(landmarks.tips),
                 Pose{.shift = origin_ * -1}.apply(landmarks.notches)},
      centroid_(centroidOf(corners_)),
      area_(kTrianglesInCell * signedAreaOf(corners_)),
      sizing_(sizing) {
    const Point extent = boundsOf(corners_).max;
    const double mostScale = kBoardSize / std::max(extent.x, extent.y);
    lastStep_ = stepOfRatio(mostScale * mostScale);
}

double Gauge::estimate(const Centred& paper) {
    const Size& size = sizeAt(stepFor(paper.area));
    double best = 0;
    for (const Stencils& turn : size.turns) {
        const auto place = [](double toCentre, double offset) {
            const int shifts =
                nearestTo(kShiftsInCell * (toCentre + offset)) - nearestTo(kShiftsInCell * toCentre);
            return std::min(shifts, kShifts - 1);
        };
        const Stencil& stencil =
            turn.shifted[place(turn.toCentre.x, paper.offset.x)][place(turn.toCentre.y, paper.offset.y)];
        const int thirds = 2 * (paper.region & stencil.twos).area() + (paper.region & stencil.ones).area();
        const double shared = std::min(thirds / 3.0, size.area);
        if (const double match = shared / (paper.area + size.area - shared); match > best) {
            const double lost = stencil.perTip * (stencil.tips - paper.region).area() +
                                stencil.perNotch * (stencil.notches & paper.region).area();
            best = std::max(best, match * (1 - lost));
        }
    }
    return best;
}

Folds Gauge::faced(const Folds& folds) const {
    Folds best;
    Fraction bestMatch = -1;
    for (const Symmetry symmetry : kSymmetries) {
        const Folds turnedFolds = symmetry.apply(folds);
        const Lattice paper = Sheet::square().folded(turnedFolds);
        if (const Fraction match = matchAt(firstPoseOn(paper), paper, kRoughSteps); match > bestMatch) {
            best = turnedFolds;
            bestMatch = match;
        }
    }
    return best;
}

Fit Gauge::fit(const Lattice& paper) const {
    const Pose pose = nudged(firstPoseOn(paper), paper);
    return {{pose.scale, pose.shift - origin_ * pose.scale}, matchAt(pose, paper, kFineSteps)};
}

int Gauge::stepFor(int paperArea) const {
    return sizing_ == Sizing::Any ? std::min(lastStep_, stepOfRatio(paperArea / area_)) : 0;
}

const Gauge::Size& Gauge::sizeAt(int step) {
    const auto [place, isNew] = sizes_.try_emplace(step);
    Size& size = place->second;
    if (isNew) {
        const double scale = scaleAt(step);
        size.area = area_ * scale * scale;
        std::ranges::transform(kSymmetries, size.turns.begin(),
                               [&](Symmetry symmetry) { return stencilsOf(scale, symmetry); });
    }
    return size;
}

Gauge::Stencils Gauge::stencilsOf(double scale, Symmetry symmetry) const {
    // Anticlockwise again, and with the corner of its box at the origin.
    const Pose back{scale, boundsOf(turnedPoints(corners_, symmetry)).min * -scale};
    const auto turned = [&](const Ring& points) { return back.apply(turnedPoints(points, symmetry)); };
    Ring ring = turned(corners_);
    if (symmetry.isMirror()) {
        std::ranges::reverse(ring);
    }
    Stencils stencils{.toCentre = kBoardCentre - centroidOf(ring)};
    for (int x = 0; x < kShifts; ++x) {
        for (int y = 0; y < kShifts; ++y) {
            const Vertex shifts{nearestTo(kShiftsInCell * stencils.toCentre.x) + x,
                                nearestTo(kShiftsInCell * stencils.toCentre.y) + y};
            const Pose pose{.shift = Point{1.0 * shifts.x, 1.0 * shifts.y} * (1.0 / kShiftsInCell)};
            const Coverage shares = coverageOf(pose.apply(ring), kRoughSteps);
            Stencil& stencil = stencils.shifted[x][y];
            stencil.tips = trianglesAt(pose.apply(turned(landmarks_.tips)));
            stencil.notches = trianglesAt(pose.apply(turned(landmarks_.notches)));
            stencil.perTip = kCostOfTips / std::max(kFewestLandmarks, stencil.tips.area());
            stencil.perNotch = kCostOfNotches / std::max(kFewestLandmarks, stencil.notches.area());
            for (int triangle = 0; triangle < kBoardTriangles; ++triangle) {
                const int thirds = std::clamp(nearestTo(3 * shares[triangle]), 0, 3);
                if (thirds >= 2) {
                    stencil.twos.add(triangle);
                }
                if (thirds % 2 == 1) {
                    stencil.ones.add(triangle);
                }
            }
        }
    }
    return stencils;
}

Pose Gauge::firstPoseOn(const Lattice& paper) const {
    const double scale = scaleAt(stepFor(paper.area()));
    const Point shift = (centroidOf(paper) - centroid_ * scale) * kShiftsInCell;
    return {scale, Point{std::round(shift.x), std::round(shift.y)} * (1.0 / kShiftsInCell)};
}

Pose Gauge::nudged(Pose pose, const Lattice& paper) const {
    constexpr int kHalvings = 5;
    constexpr int kMostNudges = 16;
    Fraction match = matchAt(pose, paper, kRoughSteps);
    for (int halvings = 0, nudges = 0; halvings < kHalvings && nudges < kMostNudges && match < 1; ++nudges) {
        const double nudge = std::ldexp(1.0 / kShiftsInCell, -halvings);
        std::vector<Pose> nearby;
        for (const Direction direction : {Direction::E, Direction::N, Direction::W, Direction::S}) {
            const Step step = stepOf(direction);
            nearby.push_back({pose.scale, pose.shift + Point{nudge * step.x, nudge * step.y}});
        }
        if (sizing_ == Sizing::Any) {
            // About the centroid, by as much as moves an edge of the sheet that far.
            for (const double growth : {-nudge, nudge}) {
                const double change = pose.scale * growth / kBoardCentre.x;
                nearby.push_back({pose.scale + change, pose.shift - centroid_ * change});
            }
        }
        const Fraction before = match;
        for (const Pose& other : nearby) {
            if (const Fraction there = matchAt(other, paper, kRoughSteps); there > match) {
                match = there;
                pose = other;
            }
        }
        halvings += match == before ? 1 : 0;
    }
    return pose;
}

Fraction Gauge::matchAt(const Pose& pose, const Lattice& paper, int steps) const {
    // Areas are rounded to these parts of a triangle, so that a match that is exact stays so.
    constexpr int kParts = 1024;
    const Coverage shares = coverageOf(pose.apply(corners_), steps);
    double covered = 0;
    for (const int triangle : paper.triangles()) {
        covered += shares[triangle];
    }
    const int outline = nearestTo(kParts * area_ * pose.scale * pose.scale);
    const int shared = std::clamp(nearestTo(kParts * covered), 0, std::min(outline, kParts * paper.area()));
    return {shared, outline + kParts * paper.area() - shared};
}

} // namespace orime
