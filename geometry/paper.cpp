// The only file that includes CGAL, which takes most of a minute to compile.
#include "geometry/paper.h"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <ranges>
#include <set>
#include <stdexcept>

#include <CGAL/Exact_predicates_exact_constructions_kernel.h>
#include <CGAL/Polygon_set_2.h>

#include "geometry/notation.h"

namespace orime {
namespace {

using Kernel = CGAL::Exact_predicates_exact_constructions_kernel;
using Number = Kernel::FT;
using ExactPoint = Kernel::Point_2;
using Line = Kernel::Line_2;
using ExactPolygon = CGAL::Polygon_2<Kernel>;
using Region = CGAL::Polygon_set_2<Kernel>;

constexpr int kSide = kSquareSize * kVertexScale;

/// The guide makes every coordinate and area whole. The double only proposes; the exact comparison decides.
int whole(const Number& number) {
    const int proposed = static_cast<int>(std::lround(CGAL::to_double(number)));
    if (number != proposed) {
        throw std::logic_error("the paper has left the guide");
    }
    return proposed;
}

Fraction ofSquare(const Number& area) {
    return {whole(area), kSide * kSide};
}

ExactPoint toExact(Vertex vertex) {
    return {vertex.x, vertex.y};
}

Vertex toVertex(const ExactPoint& point) {
    return {whole(point.x()), whole(point.y())};
}

ExactPolygon toExact(const Polygon& polygon) {
    ExactPolygon exact;
    for (const Vertex vertex : polygon) {
        exact.push_back(toExact(vertex));
    }
    return exact;
}

Region toRegion(const Silhouette& silhouette) {
    Region region;
    for (const Polygon& ring : silhouette.rings()) {
        ExactPolygon exact = toExact(ring);
        if (exact.is_counterclockwise_oriented()) {
            region.join(exact);
        } else {
            exact.reverse_orientation();
            region.difference(exact);
        }
    }
    return region;
}

/// Each with the region on its left.
std::vector<ExactPolygon> boundariesOf(const Region& region) {
    std::vector<Region::Polygon_with_holes_2> pieces;
    region.polygons_with_holes(std::back_inserter(pieces));
    std::vector<ExactPolygon> boundaries;
    for (const auto& piece : pieces) {
        boundaries.push_back(piece.outer_boundary());
        boundaries.insert(boundaries.end(), piece.holes_begin(), piece.holes_end());
    }
    return boundaries;
}

Fraction areaOf(const Region& region) {
    Number area = 0;
    for (const ExactPolygon& boundary : boundariesOf(region)) {
        area += boundary.area(); // negative for a hole
    }
    return ofSquare(area);
}

/// Where the front face shows from above.
Region frontOf(const std::vector<Layer>& layers) {
    Region front;
    for (const Layer& layer : layers) {
        if (layer.placement.isTurnedOver()) {
            front.difference(toExact(layer.outline));
        } else {
            front.join(toExact(layer.outline));
        }
    }
    return front;
}

/// The flap lies on its negative side.
Line creaseOf(Fold fold) {
    const Step step = stepOf(fold.direction);
    return {step.x, step.y, -kVertexScale * fold.offset()};
}

Vertex mirrored(Vertex vertex, const Line& crease) {
    const ExactPoint point = toExact(vertex);
    const ExactPoint foot = crease.projection(point);
    return toVertex(foot + (foot - point));
}

/// The part of a convex polygon on one side of the crease; empty if that has no area.
Polygon partOn(CGAL::Oriented_side side, const Polygon& polygon, const Line& crease) {
    Polygon part;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const ExactPoint from = toExact(polygon[i]);
        const ExactPoint to = toExact(polygon[(i + 1) % polygon.size()]);
        const CGAL::Oriented_side fromSide = crease.oriented_side(from);
        if (fromSide != CGAL::opposite(side)) {
            part.push_back(polygon[i]);
        }
        if (fromSide != CGAL::ON_ORIENTED_BOUNDARY && crease.oriented_side(to) == CGAL::opposite(fromSide)) {
            ExactPoint crossing;
            CGAL::assign(crossing, CGAL::Object(CGAL::intersection(Line(from, to), crease)));
            part.push_back(toVertex(crossing));
        }
    }
    return part.size() >= 3 ? part : Polygon();
}

bool isOnBoard(Vertex vertex) {
    const auto [least, most] = std::minmax(vertex.x, vertex.y);
    return least >= kBoardMin * kVertexScale && most <= kBoardMax * kVertexScale;
}

} // namespace

Paper::Paper(const Sheet& sheet, const Folds& folds) {
    for (const Polygon& panel : sheet.panels()) {
        layers_.push_back({panel, {}});
    }
    for (std::size_t i = 0; i < folds.size(); ++i) {
        if (const auto refused = refusal(folds[i])) {
            throw refusalError(i, folds[i], *refused);
        }
        *this = folded(folds[i]);
    }
}

std::optional<Refusal> Paper::refusal(Fold fold) const {
    const Line crease = creaseOf(fold);
    std::set<Vertex> flapCorners;
    bool anyStays = false;
    for (const Layer& layer : layers_) {
        for (const Vertex corner : layer.outline) {
            const CGAL::Oriented_side side = crease.oriented_side(toExact(corner));
            anyStays = anyStays || side == CGAL::ON_POSITIVE_SIDE;
            if (side == CGAL::ON_NEGATIVE_SIDE) {
                flapCorners.insert(corner);
            }
        }
    }
    if (!anyStays || flapCorners.empty()) {
        return Refusal::MissesPaper;
    }
    // The board is convex, so the flap lands on it if its corners do.
    const auto landsOnBoard = [&](Vertex corner) { return isOnBoard(mirrored(corner, crease)); };
    return std::ranges::all_of(flapCorners, landsOnBoard) ? std::nullopt : std::optional(Refusal::OffBoard);
}

Paper Paper::folded(Fold fold) const {
    const Line crease = creaseOf(fold);
    Paper result;
    for (const Layer& layer : layers_) {
        if (Polygon staying = partOn(CGAL::ON_POSITIVE_SIDE, layer.outline, crease); !staying.empty()) {
            result.layers_.push_back({std::move(staying), layer.placement});
        }
    }
    const std::ptrdiff_t stayed = std::ssize(result.layers_);
    for (const Layer& layer : std::views::reverse(layers_)) {
        if (Polygon flap = partOn(CGAL::ON_NEGATIVE_SIDE, layer.outline, crease); !flap.empty()) {
            std::ranges::transform(flap, flap.begin(),
                                   [&](Vertex corner) { return mirrored(corner, crease); });
            std::ranges::reverse(flap); // mirroring made it clockwise
            result.layers_.push_back({std::move(flap), layer.placement.mirrored(fold)});
        }
    }
    if (fold.isBehind()) {
        std::ranges::rotate(result.layers_, result.layers_.begin() + stayed);
    }
    return result;
}

Paper Paper::slitAlong(Fold cut) const {
    Paper result;
    for (const Layer& layer : layers_) {
        for (const CGAL::Oriented_side side : {CGAL::ON_POSITIVE_SIDE, CGAL::ON_NEGATIVE_SIDE}) {
            if (Polygon part = partOn(side, layer.outline, creaseOf(cut)); !part.empty()) {
                result.layers_.push_back({std::move(part), layer.placement});
            }
        }
    }
    return result;
}

Paper Paper::cutAndOpened(Fold cut) const {
    const Line line = creaseOf(cut);
    Paper result;
    for (const Layer& layer : layers_) {
        if (Polygon kept = partOn(CGAL::ON_POSITIVE_SIDE, layer.outline, line); !kept.empty()) {
            std::ranges::transform(kept, kept.begin(),
                                   [&](Vertex corner) { return layer.placement.toSheet(corner); });
            if (layer.placement.isTurnedOver()) {
                std::ranges::reverse(kept);
            }
            result.layers_.push_back({std::move(kept), {}});
        }
    }
    return result;
}

Silhouette Paper::silhouette() const {
    std::set<Polygon> seen; // thick paper repeats a few outlines many times
    std::vector<ExactPolygon> outlines;
    for (const Layer& layer : layers_) {
        Polygon outline = layer.outline;
        std::ranges::rotate(outline, std::ranges::min_element(outline));
        if (seen.insert(outline).second) {
            outlines.push_back(toExact(outline));
        }
    }
    Region region;
    region.join(outlines.begin(), outlines.end());

    std::vector<Edge> edges;
    for (const ExactPolygon& boundary : boundariesOf(region)) {
        for (std::size_t i = 0; i < boundary.size(); ++i) {
            edges.push_back({toVertex(boundary[i]), toVertex(boundary[(i + 1) % boundary.size()])});
        }
    }
    return Silhouette(edges);
}

Fraction Paper::frontArea() const {
    return areaOf(frontOf(layers_));
}

Fraction areaOf(const Polygon& polygon) {
    return ofSquare(toExact(polygon).area());
}

Fraction areaOf(const Silhouette& silhouette) {
    Fraction area;
    for (const Polygon& ring : silhouette.rings()) {
        area += areaOf(ring); // negative for a hole
    }
    return area;
}

Fraction matchOf(const Silhouette& first, const Silhouette& second) {
    Region both = toRegion(first);
    both.intersection(toRegion(second));
    const Fraction shared = areaOf(both);
    return shared / (areaOf(first) + areaOf(second) - shared);
}

Fraction matchOf(const Paper& paper, const Silhouette& outline, const std::vector<Silhouette>& front) {
    Region frontOfOne = frontOf(paper.layers());
    for (const Silhouette& piece : front) {
        frontOfOne.symmetric_difference(toRegion(piece));
    }
    const Silhouette covered = paper.silhouette();
    Region both = toRegion(covered);
    both.intersection(toRegion(outline));
    const Fraction either = areaOf(covered) + areaOf(outline) - areaOf(both);
    both.difference(frontOfOne);
    return areaOf(both) / either;
}

} // namespace orime
