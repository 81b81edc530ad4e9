#include "generator/find/ring_tools.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>
#include <vector>

namespace orime {
namespace {

/// Nearer than this, in cells, two places are one.
constexpr double kHair = 1e-7;

double crossOf(Point a, Point b) {
    return a.x * b.y - a.y * b.x;
}

bool areInLine(Point from, Point corner, Point to) {
    const Point in = corner - from;
    const Point out = to - corner;
    return std::abs(crossOf(in, out)) <= kHair * std::max(lengthOf(in), lengthOf(out));
}

std::optional<Point> meetingOf(Point a, Point b, Point c, Point d) {
    const double sideOfA = crossOf(d - c, a - c);
    const double sideOfB = crossOf(d - c, b - c);
    if (sideOfA * sideOfB < 0 && crossOf(b - a, c - a) * crossOf(b - a, d - a) < 0) {
        return a + (b - a) * (sideOfA / (sideOfA - sideOfB));
    }
    // Every corner starts an edge, so the edges' ends need no test.
    if (distanceToEdge(a, c, d) < kHair) {
        return a;
    }
    return distanceToEdge(c, a, b) < kHair ? std::optional(c) : std::nullopt;
}

} // namespace

double signedAreaOf(const Ring& ring) {
    double twice = 0;
    for (std::size_t i = 2; i < ring.size(); ++i) {
        twice += crossOf(ring[i - 1] - ring[0], ring[i] - ring[0]);
    }
    return twice / 2;
}

Point centroidOf(const Ring& ring) {
    Point moment;
    for (std::size_t i = 2; i < ring.size(); ++i) {
        const Point first = ring[i - 1] - ring[0];
        const Point second = ring[i] - ring[0];
        moment = moment + (first + second) * crossOf(first, second);
    }
    return ring[0] + moment * (1 / (6 * signedAreaOf(ring)));
}

Box boundsOf(const Ring& ring) {
    return Patch{.rings = {ring}}.bounds();
}

Ring evenlyAlong(const Ring& ring, int count) {
    const double spacing = perimeterOf(ring) / count;
    Ring points;
    double passed = 0;
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const Point edge = ring[(i + 1) % ring.size()] - ring[i];
        const double length = lengthOf(edge);
        for (int next = static_cast<int>(points.size()); next < count && next * spacing < passed + length;
             ++next) {
            points.push_back(ring[i] + edge * ((next * spacing - passed) / length));
        }
        passed += length;
    }
    return points;
}

double perimeterOf(const Ring& ring) {
    double perimeter = 0;
    for (std::size_t i = 0; i < ring.size(); ++i) {
        perimeter += lengthOf(ring[(i + 1) % ring.size()] - ring[i]);
    }
    return perimeter;
}

double distanceToRing(Point point, const Ring& ring) {
    double least = std::numeric_limits<double>::infinity();
    for (std::size_t i = 0; i < ring.size(); ++i) {
        least = std::min(least, distanceToEdge(point, ring[i], ring[(i + 1) % ring.size()]));
    }
    return least;
}

Ring turnedPoints(Ring points, Symmetry symmetry) {
    for (Point& point : points) {
        point = symmetry.turn(point);
    }
    return points;
}

Ring Pose::apply(Ring ring) const {
    for (Point& corner : ring) {
        corner = corner * scale + shift;
    }
    return ring;
}

Ring trueCornersOf(Ring ring) {
    // Taking a corner out can put its neighbours in line.
    for (std::size_t before = 0; std::exchange(before, ring.size()) != ring.size();) {
        for (std::size_t i = 0; i < ring.size() && ring.size() > 2;) {
            if (areInLine(ring[(i + ring.size() - 1) % ring.size()], ring[i], ring[(i + 1) % ring.size()])) {
                ring.erase(ring.begin() + static_cast<std::ptrdiff_t>(i));
            } else {
                ++i;
            }
        }
    }
    return ring;
}

std::optional<Crossing> firstCrossingOf(const Ring& ring) {
    for (std::size_t first = 0; first < ring.size(); ++first) {
        for (std::size_t second = first + 2; second < ring.size() - (first == 0 ? 1 : 0); ++second) {
            if (const std::optional<Point> place =
                    meetingOf(ring[first], ring[first + 1], ring[second], ring[(second + 1) % ring.size()])) {
                return Crossing{first, second, *place};
            }
        }
    }
    return std::nullopt;
}

Ring simplifiedLine(const Ring& line, double tolerance) {
    if (line.empty()) {
        return line;
    }
    // Douglas and Peucker: a stretch is split at the point that strays farthest from its chord.
    Ring kept{line.front()};
    std::size_t from = 0;
    for (std::vector<std::size_t> ends{line.size() - 1}; !ends.empty();) {
        const std::size_t to = ends.back();
        double farthest = tolerance;
        std::optional<std::size_t> stray;
        for (std::size_t i = from + 1; i < to; ++i) {
            if (const double distance = distanceToEdge(line[i], line[from], line[to]); distance > farthest) {
                farthest = distance;
                stray = i;
            }
        }
        if (stray) {
            ends.push_back(*stray);
        } else {
            kept.push_back(line[to]);
            from = to;
            ends.pop_back();
        }
    }
    return kept;
}

Ring withoutHairs(const Ring& ring, double width) {
    constexpr int kPoints = 256;
    constexpr double kLeastDetour = 3.5; // more than round the tip of a star
    const Ring points = evenlyAlong(ring, kPoints);
    const double spacing = perimeterOf(ring) / kPoints;
    std::vector<bool> isOnHair(kPoints);
    for (int first = 0; first < kPoints; ++first) {
        Ring stretch;
        for (int steps = 0; steps < kPoints / 4; ++steps) {
            stretch.push_back(points[(first + steps) % kPoints]);
            const double length = steps * spacing;
            const double gap = lengthOf(stretch.back() - stretch.front());
            if (gap < width && length > kLeastDetour * gap &&
                std::abs(signedAreaOf(stretch)) < width * length / 2) {
                for (int between = 1; between < steps; ++between) {
                    isOnHair[(first + between) % kPoints] = true;
                }
            }
        }
    }
    Ring kept;
    for (int i = 0; i < kPoints; ++i) {
        if (!isOnHair[i]) {
            kept.push_back(points[i]);
        }
    }
    // A ring that is all hair has nothing else to show.
    return kept.size() == kPoints || signedAreaOf(kept) < signedAreaOf(ring) / 2 ? ring : kept;
}

Ring withoutLoops(Ring ring, double share) {
    for (;;) {
        ring = trueCornersOf(std::move(ring));
        const std::optional<Crossing> crossing = firstCrossingOf(ring);
        if (!crossing) {
            return ring;
        }
        const auto begin = ring.begin() + static_cast<std::ptrdiff_t>(crossing->firstEdge) + 1;
        const auto end = ring.begin() + static_cast<std::ptrdiff_t>(crossing->secondEdge) + 1;
        Ring loop(begin, end);
        loop.push_back(crossing->place);
        Ring rest(ring.begin(), begin);
        rest.push_back(crossing->place);
        rest.insert(rest.end(), end, ring.end());
        if (std::abs(signedAreaOf(loop)) > std::abs(signedAreaOf(rest))) {
            std::swap(loop, rest);
        }
        if (std::abs(signedAreaOf(loop)) > share * std::abs(signedAreaOf(rest))) {
            return ring;
        }
        ring = std::move(rest);
    }
}

} // namespace orime
