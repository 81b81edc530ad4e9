#include "app/render/flap_painter.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <optional>

#include "app/render/figure_painter.h"
#include "app/render/textures.h"
#include "app/render/theme.h"

namespace orime {
namespace {

constexpr double kEyeHeight = 40;
/// A flap that goes behind sinks by more than is true, since it casts no shadow to show that it does.
constexpr double kSinking = 2.5;
constexpr Point kShadowPerHeight{0.03, -0.1};

/// Lifts points that lie flat on either side of a crease, as if hinged on it. The eye is above the crease, so
/// the flap is seen edge on exactly when it stands upright, which is when its faces swap.
struct Hinge {
    Fold fold;
    Point eye;
    double angle; ///< from the table

    double heightOf(Point point) const {
        return (fold.isBehind() ? -kSinking : 1) * std::abs(depthIn(fold, point)) * std::sin(angle);
    }

    Point below(Point point) const {
        const Point foot = footOn(fold, point);
        return foot + (point - foot) * std::cos(angle);
    }

    Point seen(Point point) const {
        return eye + (below(point) - eye) * (kEyeHeight / (kEyeHeight - heightOf(point)));
    }
    Point shadow(Point point) const { return seen(point) + kShadowPerHeight * (heightOf(point) + 0.6); }
};

QPolygonF projected(const Ring& ring, const Hinge& hinge, Point (Hinge::*project)(Point) const,
                    const Viewport& view) {
    QPolygonF polygon;
    for (const Point point : ring) {
        polygon.append(view.toScreen((hinge.*project)(point)));
    }
    return polygon;
}

/// The outline of each layer. Cells lie side by side and fill one rectangle, which is far quicker to paint.
std::vector<Ring> outlinesOf(const Figure& figure) {
    std::vector<Ring> outlines;
    std::optional<Box> cells;
    for (const Patch& patch : figure.patches) {
        if (isDye(patch.ink)) {
            cells = cells ? cells->united(patch.bounds()) : patch.bounds();
        } else {
            outlines.push_back(patch.rings.front());
        }
    }
    if (cells) {
        const auto [min, max] = *cells;
        outlines.push_back({min, {max.x, min.y}, max, {min.x, max.y}});
    }
    return outlines;
}

double extentOf(const QPolygonF& polygon) {
    return polygon.boundingRect().width() * polygon.boundingRect().height();
}

void clipAway(QPainter& painter, const QPolygonF& polygon) {
    QPainterPath around;
    around.addRect(painter.window());
    around.addPolygon(polygon);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setClipPath(around, Qt::IntersectClip);
}

/// In front it is darkest at the crease, where it curves away from the light, and behind at its deep end.
QLinearGradient shadingOf(const Figure& face, const Hinge& hinge, const Viewport& view) {
    const Point tip = hinge.seen(farthestFrom(hinge.fold, face));
    const Point foot = footOn(hinge.fold, tip);
    const double steepness = std::sin(hinge.angle);
    QLinearGradient shading(view.toScreen(foot), view.toScreen(tip));
    if (hinge.fold.isBehind()) {
        shading.setColorAt(0, withAlpha(QColor(0x2b1408), 0.15 * steepness));
        shading.setColorAt(1, withAlpha(QColor(0x2b1408), 0.55 * steepness));
        return shading;
    }
    shading.setColorAt(0, withAlpha(QColor(0x2b1408), 0.34 * steepness));
    shading.setColorAt(0.7, withAlpha(QColor(0x2b1408), 0.04 * steepness));
    shading.setColorAt(1, withAlpha(Qt::white, 0.16 * steepness));
    return shading;
}

} // namespace

void paintFlap(QPainter& painter, const Flap& flap, double turn, const Viewport& view) {
    const Figure& face = turn < 0.5 ? flap.lying : flap.landed;
    if (face.patches.empty()) {
        return;
    }
    const Hinge hinge{flap.fold, footOn(flap.fold, face.bounds().centre()),
                      std::numbers::pi * std::min(turn, 1 - turn)};

    QPainterPath shadow;
    QPainterPath whole;
    shadow.setFillRule(Qt::WindingFill);
    whole.setFillRule(Qt::WindingFill);
    QPolygonF widest;
    for (const Ring& outline : outlinesOf(face)) {
        const QPolygonF seen = projected(outline, hinge, &Hinge::seen, view);
        shadow.addPolygon(projected(outline, hinge, &Hinge::shadow, view));
        whole.addPolygon(seen);
        widest = extentOf(seen) > extentOf(widest) ? seen : widest;
    }
    if (!flap.fold.isBehind()) {
        painter.save();
        clipAway(painter, widest); // most of the shadow is hidden, and its pixels are the dearest in a frame
        paintShadow(painter, shadow, std::max(8.0, view.scale / 4),
                    0.12 + 0.3 * std::sqrt(std::sin(hinge.angle)));
        painter.restore();
    }

    painter.save();
    for (const Patch& patch : face.patches) {
        const QColor colour = colourOf(patch.ink);
        const QPolygonF outline = projected(patch.rings.front(), hinge, &Hinge::seen, view);
        // A grid has many cells, and the lines between them hide the steps.
        painter.setRenderHint(QPainter::Antialiasing, !isDye(patch.ink));
        painter.setPen(Qt::NoPen);
        painter.setBrush(paperBrush(colour, Pattern::Plain, painter.device()->devicePixelRatio()));
        painter.drawConvexPolygon(outline);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(edgePen(view.scale));
        painter.setBrush(Qt::NoBrush);
        painter.drawConvexPolygon(outline);
        if (isDye(patch.ink)) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(markOn(colour));
            painter.drawPolygon(projected(glyphOn(patch), hinge, &Hinge::seen, view));
        }
    }
    painter.setRenderHint(QPainter::Antialiasing, false); // too faint to need it
    painter.fillPath(whole, shadingOf(face, hinge, view));
    painter.restore();
}

} // namespace orime
