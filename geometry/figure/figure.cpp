#include "geometry/figure/figure.h"

#include <algorithm>
#include <cmath>

namespace orime {
namespace {

Ring toRing(const Polygon& polygon) {
    Ring ring(polygon.size());
    std::ranges::transform(polygon, ring.begin(), toPoint);
    return ring;
}

} // namespace

double lengthOf(Point vector) {
    return std::sqrt(dot(vector, vector));
}

Point nearestOnEdge(Point point, Point from, Point to) {
    const Point edge = to - from;
    return from == to ? from : from + edge * std::clamp(dot(point - from, edge) / dot(edge, edge), 0.0, 1.0);
}

double distanceToEdge(Point point, Point from, Point to) {
    return lengthOf(point - nearestOnEdge(point, from, to));
}

Point toPoint(Vertex vertex) {
    return Point{static_cast<double>(vertex.x), static_cast<double>(vertex.y)} * (1.0 / kVertexScale);
}

bool Patch::covers(Point point) const {
    bool inside = false;
    for (const Ring& ring : rings) {
        for (std::size_t i = 0; i < ring.size(); ++i) {
            const Point a = ring[i];
            const Point b = ring[(i + 1) % ring.size()];
            const bool spansHeight = (a.y > point.y) != (b.y > point.y);
            if (spansHeight && point.x < a.x + (point.y - a.y) * (b.x - a.x) / (b.y - a.y)) {
                inside = !inside;
            }
        }
    }
    return inside;
}

Box Box::united(const Box& other) const {
    return {{std::min(min.x, other.min.x), std::min(min.y, other.min.y)},
            {std::max(max.x, other.max.x), std::max(max.y, other.max.y)}};
}

Box Box::padded(double margin) const {
    return {min - Point{margin, margin}, max + Point{margin, margin}};
}

Box Patch::bounds() const {
    Box box{rings.front().front(), rings.front().front()};
    for (const Ring& ring : rings) {
        for (const Point point : ring) {
            box = box.united({point, point});
        }
    }
    return box;
}

Box Figure::bounds() const {
    Box box = patches.empty() ? Box{} : patches.front().bounds();
    for (const Patch& patch : patches) {
        box = box.united(patch.bounds());
    }
    return box;
}

bool Figure::covers(Point point) const {
    return std::ranges::any_of(patches, [point](const Patch& patch) { return patch.covers(point); });
}

Figure figureOf(const Paper& paper) {
    Figure figure;
    for (const Layer& layer : paper.layers()) {
        const Ink face = layer.placement.isTurnedOver() ? Ink::Back : Ink::Front;
        figure.patches.push_back({{toRing(layer.outline)}, face, layer.placement});
    }
    return figure;
}

Figure figureOf(const Silhouette& silhouette) {
    Patch patch{{}, Ink::Target, {}};
    for (const Polygon& ring : silhouette.rings()) {
        patch.rings.push_back(toRing(ring));
    }
    return {{patch}};
}

Figure withScrap(Figure paper, const Lattice& scrap) {
    for (Patch& patch : paper.patches) {
        patch.ink = patch.ink == Ink::Back ? Ink::Front : patch.ink;
    }
    paper.scrap = scrap;
    return paper;
}

Figure withoutTones(Figure figure) {
    if (std::erase_if(figure.patches, [](const Patch& patch) { return isTone(patch.ink); }) > 0) {
        figure.facesMatter = false;
    }
    return figure;
}

Figure undersideOf(const Figure& paper) {
    Figure underside{{paper.patches.rbegin(), paper.patches.rend()}, paper.facesMatter};
    for (Patch& patch : underside.patches) {
        // Dye soaks through, so only plain paper has another side.
        if (patch.ink == Ink::Front || patch.ink == Ink::Back) {
            patch.ink = patch.ink == Ink::Front ? Ink::Back : Ink::Front;
        }
    }
    return paper.scrap ? withScrap(underside, *paper.scrap) : underside;
}

} // namespace orime
