#include "app/ui/board/marks.h"

#include <algorithm>
#include <cmath>

#include <QEasingCurve>

#include "app/render/figure_painter.h"
#include "app/render/paper_painter.h"
#include "app/render/scissors.h"
#include "app/render/textures.h"
#include "app/render/theme.h"
#include "app/ui/board/guide.h"
#include "geometry/figure/cover.h"

namespace orime {
namespace {

/// What passes behind the paper is dotted.
Qt::PenStyle lineStyleOf(Fold fold) {
    return fold.isBehind() ? Qt::DotLine : Qt::SolidLine;
}

QPen roundPen(const QColor& colour, double width, Qt::PenStyle style = Qt::SolidLine) {
    return {colour, width, style, Qt::RoundCap, Qt::RoundJoin};
}

/// With a rim of the card's colour, so that it shows on any paper.
void strokeRimmed(QPainter& painter, const QPainterPath& path, const QColor& colour, double width,
                  Qt::PenStyle style = Qt::SolidLine) {
    painter.strokePath(path, roundPen(withAlpha(theme().card, 0.85), width + 3));
    painter.strokePath(path, roundPen(colour, width, style));
}

/// For edges that follow the guide, whose steps are even. Both colours are opaque, which is quick to draw.
void strokeAlongGuide(QPainter& painter, const QPainterPath& path, const QPen& pen, bool hasRim) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, showsSteps(painter));
    if (hasRim) {
        painter.strokePath(path,
                           QPen(theme().ground, pen.widthF() + 1, Qt::SolidLine, Qt::FlatCap, Qt::BevelJoin));
    }
    painter.strokePath(path, pen);
    painter.restore();
}

void addArrowHead(QPainterPath& path, QPointF from, QPointF tip, double size) {
    const double back = QLineF(tip, from).angle();
    path.moveTo(tip + QLineF::fromPolar(size, back - 35).p2());
    path.lineTo(tip);
    path.lineTo(tip + QLineF::fromPolar(size, back + 35).p2());
}

QPainterPath crossAround(QPointF centre) {
    QPainterPath cross;
    for (const QPointF arm : {QPointF(6, 6), QPointF(6, -6)}) {
        cross.moveTo(centre - arm);
        cross.lineTo(centre + arm);
    }
    return cross;
}

/// A point well inside the flap: the mean of the corners of its deepest layer.
Point gripOf(const Flap& flap) {
    Point grip = footOn(flap.fold, {});
    for (const Patch& patch : flap.lying.patches) {
        Point sum;
        for (const Point corner : patch.rings.front()) {
            sum = sum + corner;
        }
        const Point centre = sum * (1.0 / static_cast<double>(patch.rings.front().size()));
        grip = depthIn(flap.fold, centre) > depthIn(flap.fold, grip) ? centre : grip;
    }
    return grip;
}

QPainterPath handShape() {
    // The fingertip is at the origin.
    QPainterPath hand;
    hand.setFillRule(Qt::WindingFill);
    hand.addRoundedRect(-5, -4, 10, 40, 5, 5);
    hand.addRoundedRect(4, 13, 9, 24, 4.5, 4.5);
    hand.addRoundedRect(12, 16, 9, 22, 4.5, 4.5);
    hand.addRoundedRect(20, 20, 8, 22, 4, 4);
    hand.addRoundedRect(-5, 24, 33, 28, 12, 12);
    QPainterPath thumb;
    thumb.addRoundedRect(-5, -24, 10, 30, 5, 5);
    hand.addPath(QTransform().translate(3, 44).rotate(-42).map(thumb));
    return hand.simplified();
}

} // namespace

void paintOutline(QPainter& painter, const Scene& scene, const Figure& target) {
    if (target.facesMatter) {
        // The edge of either tone holds every line between the two.
        strokeAlongGuide(painter, pathOf(target.patches.back(), scene.view), QPen(kShadeColour, 1), false);
    }
    // Pale ink would be lost on the paper's back.
    strokeAlongGuide(painter, outlineOn(scene, target),
                     QPen(theme().ink, 2, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin),
                     theme().isDark() || theme().hasPatterns);
}

void paintCrease(QPainter& painter, const Scene& scene, Fold fold, const QColor& colour) {
    const QLineF line = lineOf(scene, fold);
    painter.setPen(QPen(theme().ground, 3, Qt::SolidLine, Qt::FlatCap)); // so that it shows on any paper
    painter.drawLine(line);
    // As in origami diagrams: dashes for a valley fold, dashes and dots for a mountain fold.
    painter.setPen(QPen(colour, 3, fold.isBehind() ? Qt::DashDotDotLine : Qt::DashLine, Qt::FlatCap));
    painter.drawLine(line);
}

void paintArrow(QPainter& painter, const Scene& scene, const Flap& flap) {
    const Fold fold = flap.fold;
    const Point travel = travelOf(fold.direction);
    Point bulge{-travel.y, travel.x};
    bulge = bulge * (bulge.y - bulge.x / 2 > 0 ? 1 : -1); // upwards, or else to the left
    Point middle = scene.middleOf(fold);
    if (!scene.handling.hasGuide) {
        // Beside the paper, where it hides no colour.
        middle = middle + bulge * (std::abs(dot(bulge, scene.paper.bounds().max - middle)) + 0.18);
    }
    // On a small board, the least length in pixels is more than the most in eighths.
    const double half = std::min(std::max(depthIn(fold, gripOf(flap)), 30 / scene.view.scale), 1.8);
    const QPointF control = scene.view.toScreen(middle + bulge * std::min(0.8 * half, 70 / scene.view.scale));
    const QPointF tip = scene.view.toScreen(middle + travel * half);
    QPainterPath arrow(scene.view.toScreen(middle - travel * half));
    arrow.quadTo(control, tip);
    QPainterPath head;
    addArrowHead(head, control, tip, 15);
    strokeRimmed(painter, arrow, theme().accent, 3, lineStyleOf(fold));
    strokeRimmed(painter, head, theme().accent, 3);
}

void paintLanding(QPainter& painter, const Scene& scene, Fold fold, const Figure& landed) {
    strokeAlongGuide(painter, outlineOn(scene, landed),
                     QPen(theme().accent, 2, lineStyleOf(fold), Qt::FlatCap, Qt::BevelJoin), true);
}

void paintClash(QPainter& painter, const Scene& scene, const Figure& clash) {
    const QPainterPath outline = outlineOn(scene, clash);
    painter.save();
    painter.setOpacity(0.66);
    fillInBands(painter, outline,
                paperBrush(kShadeColour, Pattern::Crosses, painter.device()->devicePixelRatio()));
    painter.restore();
    strokeAlongGuide(painter, outline, QPen(theme().warning, 2, Qt::SolidLine, Qt::FlatCap, Qt::BevelJoin),
                     true);
}

void paintCut(QPainter& painter, const Scene& scene, Fold cut) {
    constexpr double kBladeLength = 44;
    const Lattice paper = regionUnder(scene.paper);
    painter.fillPath(outlineOn(scene, silhouettesOf(paper & Lattice::keptBy(cut))),
                     paperBrush(theme().front, Pattern::Plain, painter.device()->devicePixelRatio()));
    painter.fillPath(outlineOn(scene, silhouettesOf(paper - Lattice::keptBy(cut))), scrapBrush(painter));
    paintCrease(painter, scene, cut, theme().ink);
    const QLineF line = lineOf(scene, cut);
    paintScissors(painter, QLineF::fromPolar(kBladeLength, line.angle()).translated(line.p1()), 1);
}

void paintCursor(QPainter& painter, const Scene& scene, const Box& cell) {
    QPainterPath frame;
    frame.addRect(scene.view.toScreen(cell));
    strokeRimmed(painter, frame, theme().accent, 3);
}

void paintLaidFlap(QPainter& painter, const Scene& scene, const Flap& flap) {
    painter.fillRect(scene.view.toScreen(flap.lying.bounds()).adjusted(-1, -1, 1, 1),
                     withAlpha(theme().ground, 0.68));
    paintGrid(painter, flap.landed, scene.view);
    painter.setPen(QPen(theme().accent, 2.5));
    painter.setBrush(withAlpha(Qt::white, 0.1));
    painter.drawRect(scene.view.toScreen(flap.landed.bounds()));
}

void paintOffer(QPainter& painter, const Scene& scene, const Offer& offer, bool hovered) {
    const Theme& colours = theme();
    const QColor accent = scene.allows(offer.fold) ? colours.accent : colours.faded;
    const bool isFilled = hovered && scene.handling.hasGuide;
    const double radius = scene.handling.hasGuide ? offer.place.width() / 2 : kCardRadius;
    QPainterPath plate;
    plate.addRoundedRect(offer.place.adjusted(1, 1, -1, -1), radius, radius);
    paintShadow(painter, plate.translated(0, 2), 6, 0.4);
    painter.setPen(QPen(accent, hovered ? 3 : 1.5));
    painter.setBrush(isFilled ? accent : colours.card);
    painter.drawPath(plate);

    QPointF centre = offer.place.center();
    if (!scene.handling.hasGuide) {
        const Figure result = scene.position->after(offer.fold)->figure();
        paintFigure(painter, result,
                    Viewport::fitting(result.bounds(), offer.place.adjusted(12, 12, -12, -34)), colours.ink);
        centre.setY(offer.place.bottom() - 18);
    }
    const Point travel = travelOf(offer.fold.direction) * 9;
    const QPointF tip = centre + QPointF(travel.x, -travel.y);
    QPainterPath arrow(2 * centre - tip);
    arrow.lineTo(tip);
    addArrowHead(arrow, centre, tip, 9);
    if (scene.overlay.isCutting) {
        arrow = crossAround(centre);
    }
    painter.strokePath(arrow, roundPen(isFilled ? colours.onAccent : accent, 2.5));
}

QLineF handPathOf(const Scene& scene, const Flap& flap) {
    // A ghost need not be convex, so it is held just inside the line.
    const Point grip =
        scene.overlay.isPicking ? scene.middleOf(flap.fold) - travelOf(flap.fold.direction) : gripOf(flap);
    return {scene.view.toScreen(grip), scene.view.toScreen(mirrored(flap.fold, grip))};
}

void paintHand(QPainter& painter, const Scene& scene, const Flap& flap, double phase) {
    const QLineF path = handPathOf(scene, flap);
    const QPointF from = path.p1();
    const QPointF to = path.p2();
    const double way =
        QEasingCurve(QEasingCurve::InOutQuad).valueForProgress(std::clamp((phase - 0.15) / 0.6, 0.0, 1.0));
    const QPointF finger = from + (to - from) * way;

    QPainterPath trail(from);
    trail.lineTo(to);
    addArrowHead(trail, from, to, 12);
    strokeRimmed(painter, trail, theme().accent, 2.5);
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(Qt::white, 0.45));
    painter.drawEllipse(finger, 15, 15);

    const QPainterPath hand = QTransform().translate(finger.x(), finger.y()).rotate(-14).map(handShape());
    paintShadow(painter, hand.translated(2, 4), 6, 0.35);
    painter.setPen(roundPen(QColor(0x2b2622), 1.5));
    painter.setBrush(withAlpha(Qt::white, 0.92));
    painter.drawPath(hand);
}

void paintFocusCorners(QPainter& painter, const QRectF& rect) {
    constexpr double kArm = 18;
    painter.setPen(roundPen(theme().accent, 2.5));
    for (const QPointF corner : {rect.topLeft(), rect.topRight(), rect.bottomLeft(), rect.bottomRight()}) {
        const QPointF inwards = rect.center() - corner;
        painter.drawPolyline(QPolygonF{corner + QPointF(std::copysign(kArm, inwards.x()), 0), corner,
                                       corner + QPointF(0, std::copysign(kArm, inwards.y()))});
    }
}

} // namespace orime
