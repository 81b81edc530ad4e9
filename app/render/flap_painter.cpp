#include "app/render/flap_painter.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "app/render/figure_painter.h"
#include "app/render/paper_painter.h"
#include "app/render/textures.h"
#include "app/render/theme.h"
#include "geometry/figure/cover.h"
#include "geometry/figure/seams.h"

namespace orime {
namespace {

constexpr double kEyeHeight = 40;
/// A flap that goes behind sinks by more than is true, since it casts no shadow to show that it does.
constexpr double kSinking = 2.5;
constexpr Point kShadowPerHeight{0.04, -0.09};

/// Lifts points that lie flat on either side of a crease, as if hinged on it. The eye is above the crease, so
/// the flap is seen edge on exactly when it stands upright, which is when its faces swap.
struct Hinge {
    Fold fold;
    Point eye;
    double angle; ///< from the table
    /// A grid has none: its rows stay in line with those that they land on, and its cells stay rectangles.
    bool hasPerspective;

    double heightOf(Point point) const {
        return (fold.isBehind() ? -kSinking : 1) * std::abs(depthIn(fold, point)) * std::sin(angle);
    }

    Point below(Point point) const {
        const Point foot = footOn(fold, point);
        return foot + (point - foot) * std::cos(angle);
    }

    Point seen(Point point) const {
        const double nearness = hasPerspective ? kEyeHeight / (kEyeHeight - heightOf(point)) : 1;
        return eye + (below(point) - eye) * nearness;
    }
    /// It reaches a little towards where the point will land, so that no edge of the flap is without one.
    Point shadow(Point point) const {
        const Point ahead = (point - below(point)) * (0.3 * std::cos(angle));
        return seen(point) + ahead + kShadowPerHeight * (heightOf(point) + 0.3);
    }
};

QPolygonF projected(const Ring& ring, const Hinge& hinge, Point (Hinge::*project)(Point) const,
                    const Viewport& view) {
    QPolygonF polygon;
    for (const Point point : ring) {
        polygon.append(view.toScreen((hinge.*project)(point)));
    }
    return polygon;
}

const Figure& faceShownAt(const Flap& flap, double turn) {
    return turn < 0.5 ? flap.lying : flap.landed;
}

Hinge hingeOf(const Flap& flap, double turn) {
    const Figure& face = faceShownAt(flap, turn);
    return {flap.fold, footOn(flap.fold, face.bounds().centre()), std::numbers::pi * std::min(turn, 1 - turn),
            !face.isGrid()};
}

/// The outline of each layer. Cells lie side by side and fill one rectangle, which is far quicker to paint.
std::vector<Ring> outlinesOf(const Figure& face) {
    if (face.isGrid()) {
        const auto [min, max] = face.bounds();
        return {{min, {max.x, min.y}, max, {min.x, max.y}}};
    }
    std::vector<Ring> outlines;
    for (const Patch& layer : face.patches) {
        outlines.insert(outlines.end(), layer.rings.begin(), layer.rings.end());
    }
    return outlines;
}

QPainterPath unionOf(const std::vector<Ring>& outlines, const Hinge& hinge,
                     Point (Hinge::*project)(Point) const, const Viewport& view) {
    QPainterPath all;
    all.setFillRule(Qt::WindingFill);
    for (const Ring& outline : outlines) {
        all.addPolygon(projected(outline, hinge, project, view));
        all.closeSubpath();
    }
    return all;
}

double softnessOfShadow(const Viewport& view) {
    return std::max(10.0, view.scale / 5);
}

/// Paper that is lifted comes into the light, and paper that sinks leaves it. There are few steps, since each
/// needs a texture of its own.
QColor litColourOf(Ink face, const Hinge& hinge) {
    constexpr double kSteps = 6;
    const double steepness = std::round(std::sin(hinge.angle) * kSteps) / kSteps;
    return hinge.fold.isBehind() ? mixed(colourOf(face), kShadeColour, 0.36 * steepness)
                                 : mixed(colourOf(face), Qt::white, 0.14 * steepness);
}

void paintLiftedLayer(QPainter& painter, const Patch& layer, const Hinge& hinge, const Viewport& view) {
    const QColor colour = litColourOf(layer.ink, hinge);
    QPainterPath shape;
    for (const Ring& ring : layer.rings) {
        shape.addPolygon(projected(ring, hinge, &Hinge::seen, view));
        shape.closeSubpath();
    }
    const Pattern pattern = layer.ink == Ink::Scrap ? Pattern::Stripes : Pattern::Plain;
    fillInBands(painter, shape, paperBrush(colour, pattern, painter.device()->devicePixelRatio()));
    painter.setRenderHint(QPainter::Antialiasing, showsSteps(painter));
    painter.strokePath(shape, cutEdgePen(colour, view.scale));
}

/// The flap darkens where it curves down into the crease. A gradient is dear, so it covers only that strip.
void paintBend(QPainter& painter, const Figure& face, const Hinge& hinge, const Viewport& view) {
    const Point tip = farthestFrom(hinge.fold, face);
    const Fold outwards = depthIn(hinge.fold, tip) > 0 ? hinge.fold : hinge.fold.reversed();
    const Fold endOfStrip{outwards.direction, outwards.crease - senseOf(outwards.direction)};
    std::vector<Ring> strips;
    for (const Ring& outline : outlinesOf(face)) {
        strips.push_back(flapPart(endOfStrip.reversed(), outline));
    }
    const double steepness = std::sin(hinge.angle);
    QLinearGradient shading(view.toScreen(hinge.eye),
                            view.toScreen(hinge.seen(footOn(endOfStrip, hinge.eye))));
    shading.setStops({{0, withAlpha(kShadeColour, 0.36 * steepness)},
                      {0.25, withAlpha(kShadeColour, 0.17 * steepness)},
                      {0.6, withAlpha(kShadeColour, 0.045 * steepness)},
                      {1, withAlpha(kShadeColour, 0)}});
    fillInBands(painter, unionOf(strips, hinge, &Hinge::seen, view), shading);
}

} // namespace

void paintFlap(QPainter& painter, const Flap& flap, double turn, const Viewport& view) {
    const Figure& face = faceShownAt(flap, turn);
    if (face.patches.empty()) {
        return;
    }
    const Hinge hinge = hingeOf(flap, turn);
    if (!flap.fold.isBehind()) {
        const std::vector<Ring> outlines = outlinesOf(face);
        paintShadow(painter, unionOf(outlines, hinge, &Hinge::shadow, view), softnessOfShadow(view),
                    0.2 + 0.26 * std::sqrt(std::sin(hinge.angle)),
                    unionOf(outlines, hinge, &Hinge::seen, view));
    }
    painter.save();
    if (face.isGrid()) {
        for (const Patch& cell : face.patches) {
            paintCell(painter, cell.ink,
                      projected(cell.rings.front(), hinge, &Hinge::seen, view).boundingRect(), view.scale);
        }
    } else {
        for (const Patch& layer : withoutSeams(face).patches) {
            paintLiftedLayer(painter, layer, hinge, view);
            for (const Patch& scrap : scrapOf(layer, face).patches) {
                paintLiftedLayer(painter, scrap, hinge, view);
            }
        }
    }
    paintBend(painter, face, hinge, view);
    painter.restore();
}

QRectF reachOfFlap(const Flap& flap, double turn, const Viewport& view) {
    const Figure& face = faceShownAt(flap, turn);
    if (face.patches.empty()) {
        return {};
    }
    const Hinge hinge = hingeOf(flap, turn);
    const std::vector<Ring> outlines = outlinesOf(face);
    return (unionOf(outlines, hinge, &Hinge::seen, view).boundingRect() |
            unionOf(outlines, hinge, &Hinge::shadow, view).boundingRect()) +
           (QMarginsF() + 2 * softnessOfShadow(view));
}

} // namespace orime
