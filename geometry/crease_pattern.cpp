#include "geometry/crease_pattern.h"

#include <algorithm>
#include <map>
#include <utility>

namespace orime {
namespace {

/// Whether the second polygon lies wholly outside some edge of the first. Both are convex and anticlockwise.
bool isPartedByAnEdgeOf(const Polygon& first, const Polygon& second) {
    for (std::size_t i = 0; i < first.size(); ++i) {
        const Vertex from = first[i];
        const Vertex to = first[(i + 1) % first.size()];
        const auto isInside = [&](Vertex corner) {
            return (to.x - from.x) * (corner.y - from.y) > (to.y - from.y) * (corner.x - from.x);
        };
        if (std::ranges::none_of(second, isInside)) {
            return true;
        }
    }
    return false;
}

std::vector<CreasePattern::Overlap> overlapsOf(const std::vector<Layer>& layers) {
    std::vector<CreasePattern::Overlap> overlaps;
    for (int upper = 0; upper < std::ssize(layers); ++upper) {
        for (int lower = 0; lower < upper; ++lower) {
            const Polygon& above = layers[upper].outline;
            const Polygon& below = layers[lower].outline;
            if (!isPartedByAnEdgeOf(above, below) && !isPartedByAnEdgeOf(below, above)) {
                overlaps.push_back({upper, lower});
            }
        }
    }
    return overlaps;
}

CreasePattern::Kind kindBetween(bool isLowerTurnedOver, bool isUpperTurnedOver) {
    if (isLowerTurnedOver == isUpperTurnedOver) {
        return CreasePattern::Kind::Seam;
    }
    // In a valley the fronts meet, so the upper face shows its back.
    return isUpperTurnedOver ? CreasePattern::Kind::Valley : CreasePattern::Kind::Mountain;
}

void markCut(CreasePattern& pattern, Fold cut) {
    const auto isOnCut = [&](int corner) { return liesOnCrease(pattern.corners[corner].folded, cut); };
    for (CreasePattern::Line& line : pattern.lines) {
        if (line.kind == CreasePattern::Kind::Seam && isOnCut(line.from) && isOnCut(line.to)) {
            line.kind = CreasePattern::Kind::Cut;
        }
    }
}

} // namespace

// A fold cuts every layer, so it cuts the faces on both sides of an older crease at the same point.
// Neighbouring faces therefore share whole edges, and none needs splitting.
CreasePattern creasePatternOf(const Paper& folded, std::optional<Fold> cut) {
    const Paper paper = cut ? folded.slitAlong(*cut) : folded;
    CreasePattern pattern;
    std::map<Vertex, int> cornerAt;
    std::map<std::pair<int, int>, int> lineBetween;
    std::vector<bool> isLowerTurnedOver; // of the first face at each line
    for (const Layer& layer : paper.layers()) {
        CreasePattern::Face face{.isTurnedOver = layer.placement.isTurnedOver()};
        for (const Vertex place : layer.outline) {
            const Vertex onSheet = layer.placement.toSheet(place);
            const auto [corner, isNew] = cornerAt.try_emplace(onSheet, static_cast<int>(cornerAt.size()));
            if (isNew) {
                pattern.corners.push_back({onSheet, place});
            }
            face.corners.push_back(corner->second);
        }
        if (face.isTurnedOver) {
            std::ranges::reverse(face.corners);
        }
        for (std::size_t i = 0; i < face.corners.size(); ++i) {
            const int from = face.corners[i];
            const int to = face.corners[(i + 1) % face.corners.size()];
            const auto [line, isNew] =
                lineBetween.try_emplace(std::minmax(from, to), static_cast<int>(lineBetween.size()));
            if (isNew) {
                pattern.lines.push_back({from, to, CreasePattern::Kind::Border});
                isLowerTurnedOver.push_back(face.isTurnedOver);
            } else {
                pattern.lines[line->second].kind =
                    kindBetween(isLowerTurnedOver[line->second], face.isTurnedOver);
            }
            face.lines.push_back(line->second);
        }
        pattern.faces.push_back(std::move(face));
    }
    if (cut) {
        markCut(pattern, *cut);
    }
    pattern.overlaps = overlapsOf(paper.layers());
    return pattern;
}

} // namespace orime
