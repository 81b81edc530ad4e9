#include "generator/find/tracing.h"

#include <algorithm>
#include <utility>

#include "generator/find/centred.h"
#include "generator/find/ring_tools.h"

namespace orime {
namespace {

/// Walks between the pixels, with the piece on one hand, from the top left corner of one that has none on its
/// left. Pixels that touch at a corner hang together. Notes each whose left edge is passed.
Ring walkAround(const Mask& mask, Vertex start, std::vector<bool>& passed) {
    Ring ring;
    Vertex at = start;
    Step heading{0, 1};
    do {
        if (heading.y == 1) {
            passed[at.y * mask.width + at.x] = true;
        }
        at = {at.x + heading.x, at.y + heading.y};
        const Step inwards{heading.y, -heading.x};
        const Step outwards{-inwards.x, -inwards.y};
        const auto hasAhead = [&](Step side) {
            return mask.has(at.x + (heading.x + side.x - 1) / 2, at.y + (heading.y + side.y - 1) / 2);
        };
        if (hasAhead(outwards) || !hasAhead(inwards)) {
            heading = hasAhead(outwards) ? outwards : inwards;
            ring.push_back({1.0 * at.x, -1.0 * at.y});
        }
    } while (at != start || heading.y != 1);
    return ring;
}

/// The ring round a hole runs clockwise, and so never has the largest area.
Ring largestRingOf(const Mask& mask) {
    Ring largest;
    double largestArea = 0;
    std::vector<bool> passed(mask.pixels.size());
    for (int y = 0; y < mask.height; ++y) {
        for (int x = 0; x < mask.width; ++x) {
            if (mask.has(x, y) && !mask.has(x - 1, y) && !passed[y * mask.width + x]) {
                Ring ring = walkAround(mask, {x, y}, passed);
                if (const double area = signedAreaOf(ring); area > largestArea) {
                    largestArea = area;
                    largest = std::move(ring);
                }
            }
        }
    }
    return largest;
}

} // namespace

std::optional<Outline> tracedOutlineOf(const Mask& mask) {
    constexpr std::size_t kMostTracedCorners = 200;
    constexpr double kFirstTolerance = 1.5; // pixels: enough to make a staircase a line
    Ring line = largestRingOf(mask);
    if (line.empty()) {
        return std::nullopt;
    }
    // The line's two ends are kept whatever happens, so they should be a true corner.
    std::ranges::rotate(line, std::ranges::min_element(line, {}, [](Point at) { return 3 * at.x + at.y; }));
    line.push_back(line.front());
    double tolerance = kFirstTolerance;
    do {
        line = simplifiedLine(line, tolerance);
        tolerance *= 2;
    } while (line.size() > kMostTracedCorners);

    const Ring ring = withoutLoops(line, 1);
    const Box bounds = boundsOf(ring);
    const double scale = kSquareSize / std::max({bounds.width(), bounds.height(), 1.0});
    try {
        return Outline(Pose{scale, kBoardCentre - bounds.centre() * scale}.apply(ring));
    } catch (const BadOutline&) {
        return std::nullopt;
    }
}

} // namespace orime
