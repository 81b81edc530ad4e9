#include "generator/find/tracing.h"

#include <algorithm>
#include <array>
#include <functional>
#include <map>
#include <utility>

#include "generator/find/centred.h"
#include "generator/find/coverage.h"
#include "geometry/lattice_outline.h"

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

} // namespace

std::vector<Ring> piecesOf(const Mask& mask) {
    std::multimap<double, Ring, std::greater<>> byArea;
    std::vector<bool> passed(mask.pixels.size());
    for (int y = 0; y < mask.height; ++y) {
        for (int x = 0; x < mask.width; ++x) {
            if (mask.has(x, y) && !mask.has(x - 1, y) && !passed[y * mask.width + x]) {
                Ring ring = walkAround(mask, {x, y}, passed);
                // The ring round a hole runs clockwise.
                if (const double area = signedAreaOf(ring); area > 0) {
                    byArea.emplace(area, std::move(ring));
                }
            }
        }
    }
    std::vector<Ring> pieces;
    for (auto& entry : byArea) {
        pieces.push_back(std::move(entry.second));
    }
    return pieces;
}

Pose poseOntoSheet(const Box& box) {
    const double scale = kSquareSize / std::max({box.width(), box.height(), 1.0});
    return {scale, kBoardCentre - box.centre() * scale};
}

Lattice cellsUnder(const Outline& outline) {
    constexpr int kSteps = 16;
    // A little under a half, so that the cells along a diagonal edge all go the same way.
    constexpr double kEnough = 0.4;
    const Ring& corners = outline.corners();
    const Coverage shares = coverageOf(poseOntoSheet(boundsOf(corners)).apply(corners), kSteps);
    std::array<double, kBoardTriangles / 4> ofCells{};
    for (int triangle = 0; triangle < kBoardTriangles; ++triangle) {
        ofCells[triangle / 4] += shares[triangle] / 4;
    }
    const double least = kEnough * std::ranges::max(ofCells);
    Lattice cells;
    for (int triangle = 0; triangle < kBoardTriangles; ++triangle) {
        if (ofCells[triangle / 4] >= least) {
            cells.add(triangle);
        }
    }
    return std::ranges::max(piecesOf(cells), {}, &Lattice::area);
}

std::optional<Outline> smoothedOutlineOf(Ring piece, const Pose& pose) {
    constexpr std::size_t kMostTracedCorners = 200;
    constexpr double kFirstTolerance = 1.5; // pixels: enough to make a staircase a line
    Ring line = std::move(piece);
    // The line's two ends are kept whatever happens, so they should be a true corner.
    std::ranges::rotate(line, std::ranges::min_element(line, {}, [](Point at) { return 3 * at.x + at.y; }));
    line.push_back(line.front());
    double tolerance = kFirstTolerance;
    do {
        line = simplifiedLine(line, tolerance);
        tolerance *= 2;
    } while (line.size() > kMostTracedCorners);

    try {
        return Outline(pose.apply(withoutLoops(line, 1)));
    } catch (const BadOutline&) {
        return std::nullopt;
    }
}

} // namespace orime
